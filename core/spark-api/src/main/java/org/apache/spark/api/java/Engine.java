package org.apache.spark.api.java;

import dev.iskra.driver.Aggregates;
import dev.iskra.driver.Driver;
import dev.iskra.driver.Estimates;
import dev.iskra.driver.Sampling;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.KeyRanges;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.NarrowStep;
import dev.iskra.engine.operator.Operator;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.RangePartitioner;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Carries a call of the Java API to the engine, and wraps the node that comes back. */
final class Engine {
    private Engine() {}

    static Driver driver(JavaRDDLike<?, ?> rdd) {
        return rdd.context().iskraDriver();
    }

    static Lineage lineage(JavaRDDLike<?, ?> rdd) {
        return driver(rdd).lineage();
    }

    static Node node(JavaRDDLike<?, ?> rdd) {
        return rdd.rdd().iskraNode();
    }

    static <T extends @Nullable Object> RDD<T> derived(JavaRDDLike<?, ?> parent, Node node) {
        return new RDD<>(parent.context(), node);
    }

    static <T extends @Nullable Object> RDD<T> narrow(
            JavaRDDLike<?, ?> parent, NarrowStep.Kind kind, Serializable function, boolean keepsKeys) {
        return derived(parent, lineage(parent).narrow(node(parent), kind, function, keepsKeys));
    }

    static <T extends @Nullable Object> RDD<T> distinct(JavaRDDLike<T, ?> parent, int partitions) {
        return derived(parent, lineage(parent).distinct(node(parent), new HashPartitioner(partitions)));
    }

    static <T extends @Nullable Object> JavaRDD<T> plain(JavaRDDLike<?, ?> parent, Node node) {
        return new JavaRDD<>(Engine.<T>derived(parent, node));
    }

    static <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> pairs(
            JavaRDDLike<?, ?> parent, Node node) {
        return new JavaPairRDD<>(Engine.<Tuple2<K, V>>derived(parent, node));
    }

    static Node step(JavaRDDLike<?, ?> parent, Operator operator, boolean keepsKeys) {
        return lineage(parent).step(node(parent), operator, keepsKeys);
    }

    static Sampling sampling(JavaRDDLike<?, ?> rdd) {
        return new Sampling(driver(rdd));
    }

    static Estimates estimates(JavaRDDLike<?, ?> rdd) {
        return new Estimates(driver(rdd));
    }

    static Aggregates aggregates(JavaRDDLike<?, ?> rdd) {
        return new Aggregates(driver(rdd));
    }

    static Node sibling(JavaRDDLike<?, ?> rdd, JavaRDDLike<?, ?> other) {
        return rdd.rdd().iskraSibling(other.rdd());
    }

    static <T extends @Nullable Object> RDD<T> union(JavaRDDLike<?, ?>... parents) {
        return union(List.of(parents));
    }

    static <T extends @Nullable Object> RDD<T> union(List<? extends JavaRDDLike<?, ?>> parents) {
        if (parents.isEmpty()) {
            throw new IllegalArgumentException("Union called on no RDDs");
        }
        List<Node> nodes = new ArrayList<>();
        for (JavaRDDLike<?, ?> parent : parents) {
            nodes.add(sibling(parents.get(0), parent));
        }
        return derived(parents.get(0), lineage(parents.get(0)).layouts().union(nodes));
    }

    /** An RDD's own partitioning, or else as many partitions by hash. */
    static Partitioner ownPartitioner(JavaRDDLike<?, ?> rdd) {
        return rdd.partitioner().isPresent() ? rdd.partitioner().get() : new HashPartitioner(rdd.getNumPartitions());
    }

    static Node sorted(JavaRDDLike<?, ?> pairs, KeyOrder order, int partitions) {
        KeyRanges ranges = driver(pairs).actions().ranges(node(pairs), partitions, order);
        return lineage(pairs).sortByKey(node(pairs), new RangePartitioner<>(ranges), order);
    }

    static Partitioning defaultPartitioning(JavaRDDLike<?, ?>... parents) {
        List<Node> nodes = new ArrayList<>();
        for (JavaRDDLike<?, ?> parent : parents) {

            nodes.add(node(parent));
        }
        return driver(parents[0]).defaultPartitioning(nodes, HashPartitioner::new);
    }

    /** The engine handles objects; the API's signatures say what they are. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
    static <T extends @Nullable Object> T typed(@Nullable Object value) {
        return (T) value;
    }
}

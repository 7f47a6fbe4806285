package org.apache.spark.api.java;

import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.NarrowStep;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** An RDD of keys with values. */
public class JavaPairRDD<K extends @Nullable Object, V extends @Nullable Object>
        extends AbstractJavaRDDLike<Tuple2<K, V>, JavaPairRDD<K, V>> {
    private static final long serialVersionUID = 1;

    private final RDD<Tuple2<K, V>> rdd;

    JavaPairRDD(RDD<Tuple2<K, V>> rdd) {
        this.rdd = rdd;
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> fromJavaRDD(
            JavaRDD<Tuple2<K, V>> rdd) {
        return new JavaPairRDD<>(rdd.rdd());
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> RDD<Tuple2<K, V>> toRDD(
            JavaPairRDD<K, V> rdd) {
        return rdd.rdd();
    }

    @Override
    public RDD<Tuple2<K, V>> rdd() {
        return rdd;
    }

    @Override
    public JavaPairRDD<K, V> wrapRDD(RDD<Tuple2<K, V>> other) {
        return new JavaPairRDD<>(other);
    }

    public JavaPairRDD<K, V> cache() {
        return wrapRDD(rdd.cache());
    }

    public JavaPairRDD<K, V> unpersist() {
        return unpersist(false);
    }

    public JavaPairRDD<K, V> unpersist(boolean blocking) {
        return wrapRDD(rdd.unpersist(blocking));
    }

    public JavaPairRDD<K, V> filter(Function<Tuple2<K, V>, Boolean> function) {
        return wrapRDD(Engine.narrow(this, NarrowStep.Kind.FILTER, function, true));
    }

    public JavaPairRDD<K, V> distinct() {
        return distinct(getNumPartitions());
    }

    public JavaPairRDD<K, V> distinct(int numPartitions) {
        return wrapRDD(Engine.distinct(this, numPartitions));
    }

    public <U extends @Nullable Object> JavaPairRDD<K, U> mapValues(Function<V, U> function) {
        return new JavaPairRDD<>(Engine.<Tuple2<K, U>>narrow(this, NarrowStep.Kind.MAP_VALUES, function, true));
    }

    public JavaRDD<K> keys() {
        return new JavaRDD<>(Engine.<K>derived(this, Engine.lineage(this).keys(Engine.node(this))));
    }

    public JavaRDD<V> values() {
        return new JavaRDD<>(Engine.<V>derived(this, Engine.lineage(this).values(Engine.node(this))));
    }

    public JavaPairRDD<K, V> reduceByKey(Function2<V, V, V> function) {
        return reduced(Engine.defaultPartitioning(this), function);
    }

    public JavaPairRDD<K, V> reduceByKey(Function2<V, V, V> function, int numPartitions) {
        return reduced(new HashPartitioner(numPartitions), function);
    }

    public JavaPairRDD<K, V> reduceByKey(Partitioner partitioner, Function2<V, V, V> function) {
        return reduced(partitioner, function);
    }

    public JavaPairRDD<K, Iterable<V>> groupByKey() {
        return grouped(Engine.defaultPartitioning(this));
    }

    public JavaPairRDD<K, Iterable<V>> groupByKey(int numPartitions) {
        return grouped(new HashPartitioner(numPartitions));
    }

    public JavaPairRDD<K, Iterable<V>> groupByKey(Partitioner partitioner) {
        return grouped(partitioner);
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other) {
        return joined(other, Engine.defaultPartitioning(this, other));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, W>> join(JavaPairRDD<K, W> other, int numPartitions) {
        return joined(other, new HashPartitioner(numPartitions));
    }

    public <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, W>> join(
            JavaPairRDD<K, W> other, Partitioner partitioner) {
        return joined(other, partitioner);
    }

    public JavaPairRDD<K, V> sortByKey() {
        return sortByKey(true);
    }

    public JavaPairRDD<K, V> sortByKey(boolean ascending) {
        return sortByKey(ascending, getNumPartitions());
    }

    public JavaPairRDD<K, V> sortByKey(boolean ascending, int numPartitions) {
        return withPairs(Engine.sorted(this, KeyOrder.natural(ascending), numPartitions));
    }

    public JavaPairRDD<K, V> sortByKey(Comparator<K> comparator) {
        return sortByKey(comparator, true);
    }

    public JavaPairRDD<K, V> sortByKey(Comparator<K> comparator, boolean ascending) {
        return sortByKey(comparator, ascending, getNumPartitions());
    }

    public JavaPairRDD<K, V> sortByKey(Comparator<K> comparator, boolean ascending, int numPartitions) {
        return withPairs(Engine.sorted(this, KeyOrder.of(comparator, ascending), numPartitions));
    }

    @Override
    public Tuple2<K, V> first() {
        return super.first();
    }

    public Map<K, V> collectAsMap() {
        Map<K, V> map = new HashMap<>();
        for (Tuple2<K, V> pair : collect()) {
            map.put(pair._1(), pair._2());
        }
        return map;
    }

    private JavaPairRDD<K, V> reduced(Partitioning partitioning, Function2<V, V, V> function) {
        return withPairs(Engine.lineage(this).reduceByKey(Engine.node(this), partitioning, function));
    }

    private JavaPairRDD<K, Iterable<V>> grouped(Partitioning partitioning) {
        return withPairs(Engine.lineage(this).groupByKey(Engine.node(this), partitioning));
    }

    private <W extends @Nullable Object> JavaPairRDD<K, Tuple2<V, W>> joined(
            JavaPairRDD<K, W> other, Partitioning partitioning) {
        if (other.context() != context()) {
            throw new IllegalArgumentException("The RDDs belong to different SparkContexts");
        }
        return withPairs(Engine.lineage(this).join(Engine.node(this), Engine.node(other), partitioning));
    }

    private <U extends @Nullable Object> JavaPairRDD<K, U> withPairs(Node node) {
        return new JavaPairRDD<>(Engine.<Tuple2<K, U>>derived(this, node));
    }
}

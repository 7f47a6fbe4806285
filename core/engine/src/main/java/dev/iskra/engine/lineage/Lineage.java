package dev.iskra.engine.lineage;

import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.GroupByKey;
import dev.iskra.engine.operator.Join;
import dev.iskra.engine.operator.NarrowStep;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.ReduceByKey;
import dev.iskra.engine.operator.SortByKey;
import dev.iskra.engine.operator.Source;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** Builds one application's RDDs. Each transformation is written here once, whichever API it was called through. */
public final class Lineage {
    private final AtomicInteger ids = new AtomicInteger();

    public Node source(Supplier<Source> source) {
        return new Node(ids.getAndIncrement(), source);
    }

    /** {@code keepsKeys} says that each pair stays where the parent's partitioning has put it. */
    public Node narrow(Node parent, NarrowStep.Kind kind, Serializable function, boolean keepsKeys) {
        ClosureCheck.require(function);
        return narrowOwn(parent, kind, function, keepsKeys);
    }

    public Node keys(Node pairs) {
        return narrowOwn(pairs, NarrowStep.Kind.MAP, Projections.KEY, false);
    }

    public Node values(Node pairs) {
        return narrowOwn(pairs, NarrowStep.Kind.MAP, Projections.VALUE, false);
    }

    public Node reduceByKey(Node parent, Partitioning partitioning, Function2<?, ?, ?> merge) {
        ClosureCheck.require(merge);
        return keyed(new ReduceByKey(merge), partitioning, placed(parent, partitioning, merge));
    }

    public Node groupByKey(Node parent, Partitioning partitioning) {
        return keyed(new GroupByKey(), partitioning, placed(parent, partitioning, null));
    }

    public Node join(Node left, Node right, Partitioning partitioning) {
        return keyed(new Join(), partitioning, placed(left, partitioning, null), placed(right, partitioning, null));
    }

    public Node sortByKey(Node parent, Partitioning ranges, KeyOrder order) {
        return keyed(new SortByKey(order), ranges, new Shuffle(parent, ranges, null));
    }

    public Node distinct(Node parent, Partitioning byHash) {
        Partitioning existing = parent.partitioning();
        Node asKeys = narrowOwn(parent, NarrowStep.Kind.MAP, Projections.AS_KEY, false);
        Operator dropRepeats = new ReduceByKey(Projections.FIRST);
        if (existing != null && existing.numPartitions() == byHash.numPartitions()) {
            // Equal pairs have equal keys, and so are together already.
            Node unique = keyed(dropRepeats, existing, new Dependency.Narrow(asKeys));
            return narrowOwn(unique, NarrowStep.Kind.MAP, Projections.KEY, true);
        }
        return keys(keyed(dropRepeats, byHash, new Shuffle(asKeys, byHash, Projections.FIRST)));
    }

    private Node narrowOwn(Node parent, NarrowStep.Kind kind, Serializable function, boolean keepsKeys) {
        return new Node(
                ids.getAndIncrement(),
                new NarrowStep(kind, function),
                List.of(new Dependency.Narrow(parent)),
                keepsKeys ? parent.partitioning() : null);
    }

    private Node keyed(Operator operator, Partitioning partitioning, Dependency... inputs) {
        return new Node(ids.getAndIncrement(), operator, List.of(inputs), partitioning);
    }

    private static Dependency placed(Node parent, Partitioning partitioning, @Nullable Function2<?, ?, ?> merge) {
        return partitioning.equals(parent.partitioning())
                ? new Dependency.Narrow(parent)
                : new Shuffle(parent, partitioning, merge);
    }
}

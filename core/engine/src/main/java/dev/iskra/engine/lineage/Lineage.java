package dev.iskra.engine.lineage;

import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Aggregator;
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

    /** Runs any operator over each partition. */
    public Node step(Node parent, Operator operator, boolean keepsKeys) {
        ClosureCheck.require(operator);
        return stepOwn(parent, operator, keepsKeys);
    }

    public Node custom(CustomRdd rdd) {
        return new Node(ids.getAndIncrement(), rdd);
    }

    public Layouts layouts() {
        return new Layouts(this);
    }

    public ByKey byKey() {
        return new ByKey(this);
    }

    /** Makes each record the key of a pair. */
    public Node asKeys(Node parent) {
        return narrowOwn(parent, NarrowStep.Kind.MAP, Projections.AS_KEY, false);
    }

    public Node keys(Node pairs) {
        return narrowOwn(pairs, NarrowStep.Kind.MAP, Projections.KEY, false);
    }

    public Node values(Node pairs) {
        return narrowOwn(pairs, NarrowStep.Kind.MAP, Projections.VALUE, false);
    }

    /** Shows each key's groups as Scala sequences. */
    public Node groupsForScala(Node groups) {
        return narrowOwn(groups, NarrowStep.Kind.MAP_VALUES, Projections.AS_SCALA_GROUPS, true);
    }

    /** The node that a job takes this one for: the grouping, if it is the step of {@link #groupsForScala}. */
    public static Node asSeen(Node node) {
        Node.Definition step = node.definition();
        return step.inputs().size() == 1
                        && step.operator().get() instanceof NarrowStep narrow
                        && narrow.applies(Projections.AS_SCALA_GROUPS)
                ? step.inputs().get(0).parent()
                : node;
    }

    public Node reduceByKey(Node parent, Partitioning partitioning, Function2<?, ?, ?> merge) {
        return byKey().combine(parent, partitioning, new Aggregator(null, merge), merge);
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
        Node asKeys = asKeys(parent);
        Aggregator first = new Aggregator(null, Projections.FIRST);
        Operator dropRepeats = new ReduceByKey(first);
        if (existing != null && existing.numPartitions() == byHash.numPartitions()) {
            // Equal pairs have equal keys, and so are together already.
            Node unique = keyed(dropRepeats, existing, new Dependency.Narrow(asKeys));
            return narrowOwn(unique, NarrowStep.Kind.MAP, Projections.KEY, true);
        }
        return keys(keyed(dropRepeats, byHash, new Shuffle(asKeys, byHash, first)));
    }

    private Node narrowOwn(Node parent, NarrowStep.Kind kind, Serializable function, boolean keepsKeys) {
        return stepOwn(parent, new NarrowStep(kind, function), keepsKeys);
    }

    private Node stepOwn(Node parent, Operator operator, boolean keepsKeys) {
        return new Node(
                ids.getAndIncrement(),
                operator,
                List.of(new Dependency.Narrow(parent)),
                keepsKeys ? parent.partitioning() : null,
                -1);
    }

    Node aligned(Operator operator, List<Node> parents, @Nullable Partitioning partitioning) {
        return new Node(ids.getAndIncrement(), operator, List.of(narrowTo(parents)), partitioning, -1);
    }

    Node rearranged(Operator operator, int partitions, List<Node> parents) {
        return new Node(ids.getAndIncrement(), operator, List.of(narrowTo(parents)), null, partitions);
    }

    static Dependency[] narrowTo(List<Node> parents) {
        return parents.stream().map(Dependency.Narrow::new).toArray(Dependency[]::new);
    }

    Node keyed(Operator operator, Partitioning partitioning, Dependency... inputs) {
        return new Node(ids.getAndIncrement(), operator, List.of(inputs), partitioning, -1);
    }

    static Dependency placed(Node parent, Partitioning partitioning, @Nullable Aggregator aggregator) {
        return partitioning.equals(parent.partitioning())
                ? new Dependency.Narrow(parent)
                : new Shuffle(parent, partitioning, aggregator);
    }
}

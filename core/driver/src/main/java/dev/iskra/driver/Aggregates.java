package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.action.Take;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.keys.Collisions;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.Aggregator;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Positional;
import dev.iskra.engine.operator.ReduceByKey;
import dev.iskra.engine.operator.Summaries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The actions that boil each partition down and put the rest together, in partition order. */
public final class Aggregates {
    private final Lineage lineage;
    private final Actions actions;
    private final Codecs codecs;

    public Aggregates(Driver driver) {
        lineage = driver.lineage();
        actions = driver.actions();
        codecs = driver.runtime().codecs();
    }

    /** The zero value enters once for each partition, and once more on the driver. */
    public @Nullable Object aggregate(
            Node node,
            @Nullable Object zero,
            Function2<@Nullable Object, @Nullable Object, ?> add,
            Function2<@Nullable Object, @Nullable Object, ?> merge) {
        return foldFrom(zero, actions.collect(folded(node, zero, add)), merge);
    }

    /** As {@link #aggregate}, ahead of an action that computes the records again: it adds nothing to accumulators. */
    public @Nullable Object lookAhead(
            Node node,
            @Nullable Object zero,
            Function2<@Nullable Object, @Nullable Object, ?> add,
            Function2<@Nullable Object, @Nullable Object, ?> merge) {
        return foldFrom(zero, Actions.flatten(actions.rehearse(folded(node, zero, add), Take.ALL)), merge);
    }

    private Node folded(Node node, @Nullable Object zero, Function2<@Nullable Object, @Nullable Object, ?> add) {
        return lineage.step(node, Summaries.folded(actions.zero(zero), add), false);
    }

    private @Nullable Object foldFrom(
            @Nullable Object zero,
            List<@Nullable Object> partial,
            Function2<@Nullable Object, @Nullable Object, ?> merge) {
        List<@Nullable Object> results = new ArrayList<>();
        results.add(actions.copy(zero));
        results.addAll(partial);
        return Actions.foldOnDriver(results, merge);
    }

    /**
     * As on Spark, each partial result is merged into a zero value of its own before every round.
     *
     * @param depth above one, partial results are merged in up to that many rounds, all but the last on executors
     * @param toOne whether executors go on until one result is left
     */
    public @Nullable Object treeAggregate(
            Node node,
            @Nullable Object zero,
            Function2<@Nullable Object, @Nullable Object, ?> add,
            Function2<@Nullable Object, @Nullable Object, ?> merge,
            int depth,
            boolean toOne,
            IntFunction<Partitioning> byHash) {
        Node level = folded(node, zero, add);
        for (int fewer : rounds(level.partitionCount(), depth, toOne)) {
            level = merged(folded(level, zero, merge), byHash.apply(fewer), merge);
        }
        return aggregate(level, zero, merge, merge);
    }

    public @Nullable Object treeReduce(
            Node node,
            Function2<@Nullable Object, @Nullable Object, ?> merge,
            int depth,
            IntFunction<Partitioning> byHash) {
        Node level = lineage.step(node, Summaries.reduced(merge), false);
        for (int fewer : rounds(level.partitionCount(), depth, false)) {
            level = merged(level, byHash.apply(fewer), merge);
        }
        return actions.reduce(level, merge);
    }

    public List<@Nullable Object> least(Node node, int limit, KeyOrder order) {
        if (limit <= 0) {
            return new ArrayList<>();
        }
        List<@Nullable Object> candidates = actions.collect(lineage.step(node, Summaries.least(limit, order), false));
        Summaries.keepLeast(candidates, limit, order);
        return candidates;
    }

    /** Folds each key's values in the tasks and then here, with no shuffle. */
    public Map<@Nullable Object, @Nullable Object> reduceByKeyLocally(
            Node pairs, Function2<@Nullable Object, @Nullable Object, ?> merge) {

        return reduceOnDriver(actions.collect(reducedInPlace(lineage, pairs, merge)), merge, codecs);
    }

    static Node reducedInPlace(Lineage lineage, Node pairs, Function2<?, ?, ?> merge) {
        return lineage.step(pairs, new ReduceByKey(new Aggregator(null, merge)), false);
    }

    static Map<@Nullable Object, @Nullable Object> reduceOnDriver(
            List<@Nullable Object> pairs, Function2<@Nullable Object, @Nullable Object, ?> merge, Codecs codecs) {
        // The engine's table, so that keys match here as they do in tasks.
        KeyTable keys = new KeyTable(new Collisions(codecs));
        List<@Nullable Object> values = new ArrayList<>();
        try {
            for (Object record : pairs) {
                Tuple2<?, ?> pair = (Tuple2<?, ?>) requireNonNull(record);
                keys.stage(0, pair._1());
                int number = keys.find(0);
                if (number == KeyTable.ABSENT) {
                    keys.add(0, pair::_1);
                    values.add(pair._2());
                } else {
                    values.set(number, merge.call(values.get(number), pair._2()));
                }
            }
        } catch (Exception e) {
            throw Unchecked.rethrow(e);
        }
        Map<@Nullable Object, @Nullable Object> reduced = new HashMap<>();
        for (int number = 0; number < values.size(); number++) {
            reduced.put(keys.key(number), values.get(number));
        }
        return reduced;
    }

    /** How many partial results are left after each round on executors. */
    private static List<Integer> rounds(int partitions, int depth, boolean toOne) {
        if (depth < 1) {
            throw new IllegalArgumentException("Depth must be greater than or equal to 1 but got " + depth + ".");
        }
        int fanIn = Math.max(2, (int) Math.ceil(Math.pow(partitions, 1.0 / depth)));
        List<Integer> rounds = new ArrayList<>();
        int count = partitions;
        // Another round pays only while it leaves the driver fewer results than it makes one task merge.
        while (count > fanIn + (count + fanIn - 1) / fanIn) {
            count /= fanIn;
            rounds.add(count);
        }
        if (toOne && count > 1) {
            rounds.add(1);
        }
        return rounds;
    }

    /** Merges neighbouring partitions' results, so their order is kept. */
    private Node merged(Node level, Partitioning byHash, Function2<?, ?, ?> merge) {
        long before = level.partitionCount();
        long after = byHash.numPartitions();
        Operator keyed = Positional.withPartitionIndex((index, results) -> {
            List<Object> pairs = new ArrayList<>();
            int target = (int) (index * after / before);
            results.forEachRemaining(result -> pairs.add(new Tuple2<Integer, @Nullable Object>(target, result)));
            return pairs.iterator();
        });
        return lineage.values(lineage.reduceByKey(lineage.step(level, keyed, false), byHash, merge));
    }
}

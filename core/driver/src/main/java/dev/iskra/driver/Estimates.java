package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.lineage.Lineage;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.ArrayCursor;
import dev.iskra.engine.operator.Loops;
import dev.iskra.engine.operator.NarrowStep;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Summaries;
import dev.iskra.engine.sampling.DistinctCounts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.util.StatCounter;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The approximate actions. Those with a timeout take it in milliseconds. */
public final class Estimates {
    public static final double DEFAULT_CONFIDENCE = 0.95;
    public static final double DEFAULT_ERROR = 0.05;

    private final Driver driver;
    private final Lineage lineage;
    private final Actions actions;

    public Estimates(Driver driver) {
        this.driver = driver;
        lineage = driver.lineage();
        actions = driver.actions();
    }

    public PartialResult<BoundedDouble> count(Node node, long timeout, double confidence) {
        Operator counting =
                (inputs, task) -> new ArrayCursor(new Object[] {Loops.count(inputs.records(0), task)}, task);
        return estimate(
                lineage.step(node, counting, false),
                timeout,
                confidence,
                (counts, bounds) -> bounds.count(counts.stream()
                        .mapToLong(count -> (Long) requireNonNull(count))
                        .sum()));
    }

    public PartialResult<BoundedDouble> sum(Node doubles, long timeout, double confidence) {
        return estimate(stats(doubles), timeout, confidence, (parts, bounds) -> bounds.sum(merged(parts)));
    }

    public PartialResult<BoundedDouble> mean(Node doubles, long timeout, double confidence) {
        return estimate(stats(doubles), timeout, confidence, (parts, bounds) -> bounds.mean(merged(parts)));
    }

    public PartialResult<Map<@Nullable Object, BoundedDouble>> countByValue(
            Node node, long timeout, double confidence) {
        Function<@Nullable Object, Object> withOne = record -> new Tuple2<@Nullable Object, Long>(record, 1L);
        Function2<@Nullable Object, @Nullable Object, Long> plus =
                (count, more) -> (Long) requireNonNull(count) + (Long) requireNonNull(more);
        Node counts =
                Aggregates.reducedInPlace(lineage, lineage.narrow(node, NarrowStep.Kind.MAP, withOne, false), plus);
        return estimate(counts, timeout, confidence, (pairs, bounds) -> {
            Map<@Nullable Object, BoundedDouble> estimates = new HashMap<>();
            Aggregates.reduceOnDriver(pairs, plus, driver.runtime().codecs())
                    .forEach((value, count) -> estimates.put(value, bounds.count((Long) requireNonNull(count))));
            return estimates;
        });
    }

    public long countDistinct(Node node, double error) {
        DistinctCounts counts = new DistinctCounts(error);
        List<@Nullable Object> sketches = actions.collect(lineage.step(node, counts.sketching(), false));
        return sketches.isEmpty() ? 0 : counts.estimate(Actions.foldOnDriver(sketches, DistinctCounts::merge));
    }

    public Node countDistinctByKey(Node pairs, double error, Partitioning partitioning) {
        Function2<Object, Object, Object> merge = DistinctCounts::merge;
        DistinctCounts counts = new DistinctCounts(error);
        Function<Object, Long> estimate = counts::estimate;
        Node sketches = lineage.byKey().combine(pairs, partitioning, counts.sketchingValues(), merge);
        return lineage.narrow(sketches, NarrowStep.Kind.MAP_VALUES, estimate, true);
    }

    private <R> PartialResult<R> estimate(
            Node summaries, long timeout, double confidence, BiFunction<List<@Nullable Object>, Bounds, R> estimator) {
        if (!(confidence >= 0 && confidence <= 1)) {
            throw new IllegalArgumentException("The confidence (" + confidence + ") must be in [0,1]");
        }
        return Approximation.of(
                driver, summaries, timeout, (seen, share) -> estimator.apply(seen, new Bounds(confidence, share)));
    }

    private Node stats(Node doubles) {
        Operator summing = Summaries.folded(
                actions.zero(new StatCounter()),
                (stats, value) -> ((StatCounter) requireNonNull(stats)).merge((Double) requireNonNull(value)));
        return lineage.step(doubles, summing, false);
    }

    private static StatCounter merged(List<@Nullable Object> parts) {
        StatCounter all = new StatCounter();
        parts.forEach(part -> all.merge((StatCounter) requireNonNull(part)));
        return all;
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.apache.spark.api.java.JavaDoubleRDD;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.util.LongAccumulator;

/** Samples and estimates, where Spark is wrong or leaves the answer open. */
public final class SoundSamples {
    private SoundSamples() {}

    @Gives("[1, 3000, 3000]")
    public static Object randomSplitAfterAShuffleHasEachRowOnce(JavaSparkContext context) {
        Set<List<Integer>> firstHalves = new HashSet<>();
        List<Integer> all = new ArrayList<>();
        for (int evaluation = 0; evaluation < 3; evaluation++) {
            JavaRDD<Integer>[] halves =
                    context.parallelize(range(3000), 12).distinct(3).randomSplit(new double[] {1, 1}, 7);
            firstHalves.add(halves[0].collect());
            all = halves[0].union(halves[1]).collect();
        }
        return List.of(firstHalves.size(), all.size(), new HashSet<>(all).size());
    }

    @Gives("[100, 100]")
    public static Object countingForASampleAddsNothing(JavaSparkContext context) {
        LongAccumulator calls = context.sc().longAccumulator();
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 100, 1, 3).filter(pair -> {
            calls.add(1);
            return true;
        });
        pairs.takeSample(false, 5, 1);
        long afterTake = calls.value();
        pairs.sampleByKeyExact(false, Map.of("k0", 0.5), 1).count();
        return List.of(afterTake, calls.value() - afterTake);
    }

    /** Each of 12 rows is expected 10,000 times, give or take 96. */
    @Gives("[12, true]")
    public static Object exactSampleWithReplacementIsUniform(JavaSparkContext context) {
        Map<Integer, Long> counts = Keyed.pairs(context, 12, 1, 5)
                .sampleByKeyExact(true, Map.of("k0", 10_000.0), 3)
                .values()
                .countByValue();
        return List.of(counts.size(), counts.values().stream().allMatch(count -> Math.abs(count - 10_000) < 400));
    }

    @Gives("[3, 3]")
    public static Object distinctArraysCountByContent(JavaSparkContext context) {
        JavaRDD<int[]> arrays = context.parallelize(range(90), 3).map(n -> new int[] {n % 3});
        return List.of(
                arrays.countApproxDistinct(0.01),
                arrays.countByValueApprox(120_000).getFinalValue().size());
    }

    /** One partition of two ends in time, and they are alike. */
    @Gives("[[2000.0, true], [9000.0, true], [4.5, true]]")
    public static Object estimatesFromHalfThePartitions(JavaSparkContext context, Path folder) throws Exception {
        List<Object> seen = new ArrayList<>();
        List<BiFunction<JavaDoubleRDD, Long, PartialResult<BoundedDouble>>> actions =
                List.of(JavaDoubleRDD::countApprox, JavaDoubleRDD::sumApprox, JavaDoubleRDD::meanApprox);
        for (BiFunction<JavaDoubleRDD, Long, PartialResult<BoundedDouble>> action : actions) {
            for (long millis = 100, before = seen.size(); seen.size() == before; millis *= 2) {
                String go = folder.resolve(before + "-" + millis).toString();
                PartialResult<BoundedDouble> result = action.apply(
                        context.parallelize(range(2000), 2).mapToDouble(n -> {
                            if (n == 1999) {
                                Signals.await(Path.of(go));
                            }
                            return n % 10;
                        }),
                        millis);
                Files.createFile(Path.of(go));
                BoundedDouble estimate = result.initialValue();
                double exact = result.getFinalValue().mean();
                if (estimate.confidence() > 0) {
                    seen.add(List.of(
                            Math.rint(estimate.mean() * 10) / 10,
                            estimate.low() < exact && exact < estimate.high() && estimate.high() < 1.1 * exact));
                }
            }
        }
        return seen;
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Seeded samples, row for row. */
public final class Samples {
    private Samples() {}

    public static Object withoutReplacement(JavaSparkContext context) {
        return sampled(context, false, 0, 0.001, 0.1, 0.4, 0.41, 0.9, 1);
    }

    public static Object withReplacement(JavaSparkContext context) {
        return sampled(context, true, 0, 0.001, 0.1, 0.4, 0.41, 1, 3.5, 45);
    }

    public static Object takeSample(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(500), 3);
        List<Object> samples = new ArrayList<>();
        for (int count : new int[] {0, 1, 5, 6, 16, 200, 499, 500, 700}) {
            samples.add(digest(numbers.takeSample(false, count, 7L * count - 20)));
            samples.add(digest(numbers.takeSample(true, count, count)));
        }
        return List.of(
                samples,
                context.emptyRDD().takeSample(true, 3),
                numbers.takeSample(false, 4).size());
    }

    public static Object randomSplit(JavaSparkContext context) {
        return Stream.of(context.parallelize(range(40), 3).randomSplit(new double[] {2, 0, 1, 0.5}, -11))
                .map(Observe::partitions)
                .toList();
    }

    public static Object byKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 900, 4, 3);
        return List.of(
                digest(pairs.sampleByKey(false, Map.of("k0", 0.1, "k1", 0.0, "k2", 1.0, "k3", 0.6), 5)
                        .collect()),
                digest(pairs.sampleByKey(true, Map.of("k0", 0.1, "k1", 0.1, "k2", 2.0, "k3", 0.6), 5)
                        .collect()),
                thrown(pairs.sampleByKey(false, Map.of("k0", 0.1))::count));
    }

    public static Object exactlyByKey(JavaSparkContext context) {
        Map<String, Double> fractions = Map.of("k0", 0.013, "k1", 0.5, "k2", 1.0, "k3", 0.97);
        List<Object> seen = new ArrayList<>();
        for (int count : new int[] {4, 90, 40_000}) {
            JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, count, 4, 3);
            seen.add(digest(pairs.sampleByKeyExact(false, fractions, count).collect()));
            seen.add(
                    new TreeMap<>(pairs.sampleByKeyExact(true, fractions, count).countByKey()));
        }
        return seen;
    }

    public static Object ofPairsAndDoubles(JavaSparkContext context) {
        JavaPairRDD<String, Integer> placed = Keyed.pairs(context, 30, 1, 1).partitionBy(new HashPartitioner(2));
        return List.of(
                Keyed.placed(placed.sample(false, 0.3, 1)),
                Keyed.layout(placed.sampleByKey(true, Map.of("k0", 0.5))),
                Keyed.layout(placed.sampleByKeyExact(false, Map.of("k0", 0.5))),
                Keyed.layout(placed.rdd().toJavaRDD().randomSplit(new double[] {1, 1})[0]),
                placed.mapToDouble(Tuple2::_2).sample(true, 0.3, 2).collect());
    }

    public static Object wrongArguments(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(5));
        return List.of(
                thrown(() -> numbers.sample(false, -0.1)),
                thrown(() -> numbers.sample(true, Double.NaN)),
                thrown(() -> numbers.sample(false, 1.1)),
                thrown(() -> numbers.takeSample(false, -1)),
                thrown(() -> numbers.randomSplit(new double[] {1, -1})),
                thrown(() -> numbers.randomSplit(new double[] {0, 0})),
                thrown(() -> Keyed.pairs(context, 1, 1, 1).sampleByKey(false, Map.of("k0", -1.0))));
    }

    private static Object sampled(JavaSparkContext context, boolean withReplacement, double... fractions) {
        JavaRDD<Integer> numbers = context.parallelize(range(3000), 11);
        return Arrays.stream(fractions)
                .mapToObj(fraction ->
                        digest(numbers.sample(withReplacement, fraction, Double.hashCode(fraction) * 99_991L)
                                .collect()))
                .toList();
    }

    private static String digest(List<?> rows) {
        return rows.size() + "#" + rows.toString().hashCode();
    }
}

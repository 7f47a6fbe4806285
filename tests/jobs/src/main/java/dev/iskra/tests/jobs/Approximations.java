package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaDoubleRDD;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import scala.Tuple2;

/** The approximate actions. */
public final class Approximations {
    private Approximations() {}

    private static final long AMPLE_MILLIS = 120_000;

    public static Object exactWhenInTime(JavaSparkContext context) {
        JavaDoubleRDD values = context.parallelize(range(10), 3).mapToDouble(n -> n * 0.5);
        return Stream.of(
                        values.countApprox(AMPLE_MILLIS),
                        values.sumApprox(AMPLE_MILLIS, 0.5),
                        values.meanApprox(AMPLE_MILLIS))
                .map(result -> List.of(result, result.isInitialValueFinal(), parts(result.getFinalValue())))
                .toList();
    }

    public static Object countsByValueAndKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 10, 3, 4);
        return List.of(
                new TreeMap<>(pairs.countByKeyApprox(AMPLE_MILLIS).initialValue()),
                new TreeMap<>(pairs.values()
                        .map(n -> n / 4)
                        .countByValueApprox(AMPLE_MILLIS, 0.9)
                        .getFinalValue()));
    }

    public static Object ofNothing(JavaSparkContext context) {
        JavaDoubleRDD nothing = context.parallelizeDoubles(List.of(), 2);
        return Stream.of(
                        nothing.countApprox(AMPLE_MILLIS),
                        nothing.sumApprox(AMPLE_MILLIS),
                        nothing.meanApprox(AMPLE_MILLIS))
                .map(result -> parts(result.getFinalValue()))
                .toList();
    }

    @Gives("[false, [0.0, 0.0, 0.0, Infinity], [6.0, 1.0, 6.0, 6.0]]")
    public static Object jobGoesOnAfterTheTimeout(JavaSparkContext context, Path folder) throws IOException {
        String go = folder.resolve("go").toString();
        PartialResult<BoundedDouble> result = context.parallelize(range(6), 2)
                .map(n -> {
                    Signals.await(Path.of(go));
                    return n;
                })
                .countApprox(20);
        Files.createFile(Path.of(go));
        return List.of(result.isInitialValueFinal(), parts(result.initialValue()), parts(result.getFinalValue()));
    }

    public static Object failures(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(3), 1);
        return List.of(
                thrown(() -> numbers.map(n -> 1 / n).countApprox(AMPLE_MILLIS)),
                thrown(() -> numbers.countApprox(1, 1.5)),
                thrown(() -> numbers.countApproxDistinct(0.00001)));
    }

    public static Object distinct(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(60_000), 4);
        List<Long> estimates = new ArrayList<>();
        for (double error : new double[] {0.9, 0.2, 0.05, 0.01, 0.001}) {
            estimates.add(numbers.map(n -> n % 100).countApproxDistinct(error));
            estimates.add(numbers.map(n -> "w" + n % 2_000).countApproxDistinct(error));
            estimates.add(numbers.mapToPair(n -> new Tuple2<>(n / 2, 0.5)).countApproxDistinct(error));
        }
        estimates.add(numbers.map(n -> new byte[] {n.byteValue()}).countApproxDistinct(0.05));
        estimates.add(context.parallelize(Arrays.asList("a", null), 2).countApproxDistinct(0.05));
        estimates.add(context.emptyRDD().countApproxDistinct(0.05));
        return estimates;
    }

    public static Object distinctByKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 9_000, 3, 4);
        return List.of(
                Keyed.placed(pairs.countApproxDistinctByKey(0.05)),
                Keyed.placed(pairs.countApproxDistinctByKey(0.2, 2)),
                Keyed.placed(pairs.countApproxDistinctByKey(0.01, new Keyed.ByParity())));
    }

    private static List<Double> parts(BoundedDouble value) {
        return List.of(value.mean(), value.confidence(), value.low(), value.high());
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Keyed.placed;
import static dev.iskra.tests.jobs.Observe.isUnsupported;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;
import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaDoubleRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.StatCounter;
import scala.Tuple2;

/** RDDs of doubles: their transformations, statistics and histograms. */
public final class Doubles {
    private Doubles() {}

    public static Object fromOtherRecords(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(3), 2);
        return List.of(
                partitions(numbers.mapToDouble(n -> n / 2.0)),
                partitions(numbers.flatMapToDouble(
                        n -> Collections.nCopies(n, -0.0).iterator())),
                partitions(numbers.mapPartitionsToDouble(
                        rows -> List.of(rows.next() + 0.5).iterator())),
                partitions(numbers.mapPartitionsToDouble(rows -> List.of(NaN).iterator(), true)),
                context.parallelizeDoubles(List.of(1.0)).getNumPartitions());
    }

    public static Object transformations(JavaSparkContext context) {
        JavaDoubleRDD left = of(context, 1.5, 2.5, 2.5, 4.0);
        JavaDoubleRDD right = of(context, 4.0, 7.0);
        return List.of(
                placed(left.filter(x -> x > 2)),
                placed(left.distinct()),
                placed(left.distinct(3)),
                placed(left.union(right)),
                placed(context.union(left, right, left)),
                placed(left.intersection(right)),
                placed(left.subtract(right)),
                placed(left.subtract(right, 3)),
                placed(left.subtract(right, new Keyed.ByParity())),
                placed(left.coalesce(1)),
                placed(left.repartition(3)),
                left.cache().first());
    }

    public static Object statistics(JavaSparkContext context) {
        JavaDoubleRDD values = of(context, 2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.5);
        return rounded(
                values.sum(),
                values.mean(),
                values.min(),
                values.max(),
                values.variance(),
                values.stdev(),
                values.popVariance(),
                values.popStdev(),
                values.sampleVariance(),
                values.sampleStdev());
    }

    public static Object stats(JavaSparkContext context) {
        return Stream.of(
                        of(context),
                        of(context, 3.0),
                        of(context, 1e9 + 1, 1e9 + 2, 1e9 + 6),
                        of(context, 1.0, NaN, 2.0))
                .map(values -> describe(values.stats()))
                .toList();
    }

    public static Object statCountersMerge(JavaSparkContext context) {
        StatCounter counter = of(context, 1.0, 2.0).stats();
        StatCounter copy = counter.copy();
        return List.of(
                describe(counter.merge(6.0)),
                describe(copy.merge(copy)),
                describe(new StatCounter().merge(counter)),
                counter.toString());
    }

    public static Object nothingAndNaN(JavaSparkContext context) {
        JavaDoubleRDD none = of(context);
        JavaDoubleRDD odd = of(context, 0.0, NaN, -0.0);
        return List.of(
                none.sum(),
                none.mean(),
                none.variance(),
                isUnsupported(none::min),
                isUnsupported(none::max),
                odd.min(),
                odd.max(),
                odd.sum());
    }

    public static Object histogramOfEvenBuckets(JavaSparkContext context) {
        return List.of(
                histogram(of(context, 1.0, 2.0, 3.0, 4.0, 5.0), 2),
                histogram(of(context, 0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7), 7),
                histogram(of(context, -1.0, 1.0 / 3, 1.0), 3),
                histogram(of(context, 2.0, 2.0), 4));
    }

    public static Object histogramWithoutARange(JavaSparkContext context) {
        return List.of(
                isUnsupported(() -> of(context).histogram(2)),
                isUnsupported(() -> of(context, 1.0, NaN).histogram(2)),
                isUnsupported(() -> of(context, 1.0, POSITIVE_INFINITY).histogram(2)),
                thrown(() -> of(context, 1.0, 2.0).histogram(0)));
    }

    public static Object histogramOfGivenBuckets(JavaSparkContext context) {
        JavaDoubleRDD values =
                of(context, -1.0, 0.0, 1.0, 2.0, 3.9, 4.0, 4.1, NaN, POSITIVE_INFINITY, NEGATIVE_INFINITY);
        return List.of(
                Arrays.toString(values.histogram(new double[] {0, 1, 4})),
                Arrays.toString(values.histogram(new double[] {NEGATIVE_INFINITY, 0, POSITIVE_INFINITY})),
                Arrays.toString(values.histogram(new Double[] {0.0, 2.0, 4.0}, true)),
                Arrays.toString(values.histogram(new Double[] {0.0, 2.0, 4.0}, false)),
                Arrays.toString(of(context).histogram(new double[] {0, 1})),
                thrown(() -> values.histogram(new double[] {1})));
    }

    private static JavaDoubleRDD of(JavaSparkContext context, Double... values) {
        return context.parallelizeDoubles(List.of(values), 2);
    }

    private static String histogram(JavaDoubleRDD values, int buckets) {
        Tuple2<double[], long[]> histogram = values.histogram(buckets);
        return Arrays.toString(histogram._1()) + Arrays.toString(histogram._2());
    }

    private static String describe(StatCounter stats) {
        return stats.count() + ":"
                + rounded(
                        stats.sum(),
                        stats.mean(),
                        stats.min(),
                        stats.max(),
                        stats.variance(),
                        stats.stdev(),
                        stats.popVariance(),
                        stats.popStdev(),
                        stats.sampleVariance(),
                        stats.sampleStdev());
    }

    /** The last digits depend on the order in which partitions finish. */
    private static List<String> rounded(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> String.format(Locale.ROOT, "%.6g", value))
                .toList();
    }
}

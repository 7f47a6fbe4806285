package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/** Long lineages, many partitions, and values far beyond what one message can carry. */
public final class Extremes {
    private Extremes() {}

    @Gives("[1000, 1001, 1002]")
    public static Object thousandChainedMaps(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(3), 2);
        for (int step = 0; step < 1000; step++) {
            numbers = numbers.map(n -> n + 1);
        }
        return numbers.collect();
    }

    @Gives("[(0,45)]")
    public static Object hundredChainedShuffles(JavaSparkContext context) {
        JavaPairRDD<Integer, Integer> pairs = context.parallelize(range(10), 2).mapToPair(n -> new Tuple2<>(n, n));
        for (int step = 0; step < 100; step++) {
            pairs = pairs.mapToPair(pair -> new Tuple2<>(pair._1() / 2, pair._2()))
                    .reduceByKey(Integer::sum);
        }
        return pairs.collect();
    }

    @Gives("[2000, 5000, 20000]")
    public static Object twoThousandPartitions(JavaSparkContext context) {
        JavaPairRDD<Integer, Integer> counts = context.parallelize(range(20_000), 2000)
                .mapToPair(n -> new Tuple2<>(n % 5000, 1))
                .reduceByKey(Integer::sum);
        Map<Integer, Integer> collected = counts.collectAsMap();
        return List.of(
                counts.getNumPartitions(),
                collected.size(),
                collected.values().stream().mapToInt(n -> n).sum());
    }

    @Gives("true")
    public static Object largeCollect(JavaSparkContext context) {
        List<String> rows = context.parallelize(range(4), 4)
                .flatMap(part -> IntStream.range(part * 250_000, (part + 1) * 250_000)
                        .mapToObj(Extremes::row)
                        .iterator())
                .collect();
        return rows.equals(IntStream.range(0, 1_000_000).mapToObj(Extremes::row).toList());
    }

    @Gives("true")
    public static Object largeParallelize(JavaSparkContext context) {
        List<String> rows = IntStream.range(0, 500_000).mapToObj(Extremes::row).toList();
        return context.parallelize(rows, 5)
                .map(String::hashCode)
                .reduce(Integer::sum)
                .equals(rows.stream().mapToInt(String::hashCode).sum());
    }

    @Gives("[true]")
    public static Object largeBroadcast(JavaSparkContext context) {
        long[] numbers = new Random(1).longs(4_000_000).toArray();
        int hash = Arrays.hashCode(numbers);
        Broadcast<long[]> shared = context.broadcast(numbers);
        return context.parallelize(range(6), 6)
                .map(n -> Arrays.hashCode(shared.value()) == hash)
                .distinct()
                .collect();
    }

    @Gives("[true]")
    public static Object largeClosure(JavaSparkContext context) {
        long[] numbers = new Random(2).longs(300_000).toArray();
        int hash = Arrays.hashCode(numbers);
        return context.parallelize(range(6), 6)
                .map(n -> Arrays.hashCode(numbers) == hash)
                .distinct()
                .collect();
    }

    @Gives("[org.apache.spark.SparkException, 2000000]")
    public static Object largeException(JavaSparkContext context) {
        Exception failure =
                Observe.failureOf(() -> context.parallelize(range(1), 1).foreach(n -> {
                    throw new IllegalStateException("x".repeat(2_000_000));
                }));
        return List.of(
                failure.getClass().getName(), failure.getCause().getMessage().length());
    }

    private static String row(int number) {
        return "this is the row with the number " + number;
    }
}

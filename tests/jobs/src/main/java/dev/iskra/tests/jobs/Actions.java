package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.names;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Actions that bring records to the driver, and how they fail. */
public final class Actions {
    private Actions() {}

    public static Object collectCountTakeReduce(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(40), 13).filter(n -> n > 25);
        return List.of(
                numbers.collect(),
                numbers.count(),
                numbers.first(),
                numbers.take(0),
                numbers.take(5),
                numbers.take(100),
                numbers.reduce(Integer::sum));
    }

    @Gives("[[], 0, [], true, true]")
    public static Object ofNothing(JavaSparkContext context) {
        JavaRDD<Integer> nothing = context.parallelize(range(0), 3);
        return List.of(
                nothing.collect(),
                nothing.count(),
                nothing.take(1),
                Observe.failureOf(nothing::first) instanceof UnsupportedOperationException,
                Observe.failureOf(() -> nothing.reduce(Integer::sum)) instanceof UnsupportedOperationException);
    }

    @Gives("[[null, a, null], 3, null]")
    public static Object nullRecords(JavaSparkContext context) {
        JavaRDD<String> records = context.parallelize(Arrays.asList(null, "a", null), 2);
        return Arrays.asList(records.collect(), records.count(), records.first());
    }

    @Gives("[(a,1), {a=3, b=2}]")
    public static Object pairActions(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs =
                context.parallelizePairs(List.of(new Tuple2<>("a", 1), new Tuple2<>("b", 2), new Tuple2<>("a", 3)));
        Map<String, Integer> map = pairs.collectAsMap();
        return List.of(
                pairs.first(),
                context.parallelize(range(1), 1).map(n -> new TreeMap<>(map)).first());
    }

    @Gives("[0, 1, 2, 3]")
    public static Object foreach(JavaSparkContext context, Path folder) throws IOException {
        String place = folder.toString();
        context.parallelize(range(4), 2).foreach(n -> Files.writeString(Path.of(place, n.toString()), ""));
        return names(folder);
    }

    @Gives("[0]")
    public static Object takeLeavesLaterPartitionsAlone(JavaSparkContext context) {
        return context.parallelize(range(2), 2).map(n -> 0 / (1 - n)).take(1);
    }

    @Gives("[org.apache.spark.SparkException, dev.iskra.tests.jobs.Actions$Refusal: no 3, named, 4]")
    public static Object countRunsTheMapsAndFailsWithTheirException(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(4), 2);
        Exception failure = Observe.failureOf(() -> numbers.map(n -> {
                    if (n == 3) {
                        throw new Refusal("no " + n);
                    }
                    return n;
                })
                .count());
        return List.of(
                failure.getClass().getName(),
                failure.getCause(),
                Observe.mentions(failure.getMessage(), "no 3"),
                numbers.count());
    }

    @Gives("[org.apache.spark.SparkException, org.apache.spark.SparkException]")
    public static Object unserializableRecordsCannotLeaveATask(JavaSparkContext context) {
        JavaPairRDD<Integer, Unserializable> pairs =
                context.parallelize(range(2), 1).mapToPair(n -> new Tuple2<>(n, new Unserializable(n)));
        return List.of(thrown(pairs::collect), thrown(() -> pairs.groupByKey().count()));
    }

    @Gives("[0, 10, 20, 30, 40, 50, 60, 70]")
    public static Object fromSeveralThreads(JavaSparkContext context) {
        JavaPairRDD<Integer, Integer> counts = context.parallelize(range(10), 4)
                .mapToPair(n -> new Tuple2<>(n % 3, 1))
                .reduceByKey(Integer::sum);
        List<CompletableFuture<Integer>> sums = range(8).stream()
                .map(factor -> CompletableFuture.supplyAsync(
                        () -> counts.map(pair -> pair._2() * factor).reduce(Integer::sum),
                        action -> new Thread(action).start()))
                .toList();
        return sums.stream().map(CompletableFuture::join).toList();
    }

    private static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        Refusal(String message) {
            super(message);
        }
    }

    public static Object takeLeavesPartitionsThatItWillNotNeed(JavaSparkContext context) {
        return context.parallelize(range(100), 4).map(n -> 1000 / (n - 50)).take(30);
    }
}

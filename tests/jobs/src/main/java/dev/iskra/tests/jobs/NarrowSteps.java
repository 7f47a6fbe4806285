package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/** Sources and steps without a shuffle. */
public final class NarrowSteps {
    private NarrowSteps() {}

    public static Object slices(JavaSparkContext context) {
        List<Object> seen = new ArrayList<>();
        for (int size : new int[] {0, 1, 2, 7, 10}) {
            seen.add(partitions(context.parallelize(range(size))));
            seen.add(partitions(context.parallelize(range(size), 1)));
            seen.add(partitions(context.parallelize(range(size), 4)));
        }
        return seen;
    }

    public static Object noSlices(JavaSparkContext context) {
        return thrown(() -> context.parallelize(range(3), 0).count());
    }

    public static Object mapFilterFlatMap(JavaSparkContext context) {
        return partitions(context.parallelize(range(12), 4)
                .map(n -> n * 3)
                .filter(n -> n % 2 == 0)
                .flatMap(n -> Collections.nCopies(n % 4, "n" + n).iterator()));
    }

    public static Object pairSteps(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = context.parallelize(range(8), 3)
                .mapToPair(n -> new Tuple2<>("k" + n % 3, n))
                .filter(pair -> pair._2() != 4)
                .mapValues(n -> n * n)
                .flatMapToPair(
                        pair -> List.of(pair, new Tuple2<>("all", pair._2())).iterator())
                .mapPartitionsToPair(records -> records);
        return List.of(partitions(pairs), pairs.keys().collect(), pairs.values().collect());
    }

    @Gives("[0, 0, 1, 0, 1]")
    public static Object mapPartitionsRunsOnEmptyPartitions(JavaSparkContext context) {
        return context.parallelize(range(2), 5)
                .mapPartitions(records -> List.of(records.hasNext() ? 1 : 0).iterator())
                .collect();
    }

    @Gives("[[0, 1, 2], 0, [0, 0]]")
    public static Object endlessFlatMapIsStopped(JavaSparkContext context) {
        JavaRDD<Integer> endless = context.parallelize(range(2), 2)
                .flatMap(ignored -> Stream.iterate(0, n -> n + 1).iterator());
        return List.of(
                endless.take(3),
                endless.first(),
                endless.mapPartitions(records -> List.of(records.next()).iterator())
                        .collect());
    }

    @Gives("[0:0, 1:1, 2:2]")
    public static Object stepsRunRecordByRecord(JavaSparkContext context) {
        Counter latest = new Counter(-1);
        return context.parallelize(range(3), 1)
                .map(n -> {
                    latest.value = n;
                    return n;
                })
                .map(n -> n + ":" + latest.value)
                .collect();
    }

    @Gives("[[1, 2, 1, 2, 1, 2, 1, 2], [1, 2, 1, 2, 1, 2, 1, 2], 0]")
    public static Object eachTaskCopiesTheClosure(JavaSparkContext context) {
        Counter calls = new Counter(0);
        JavaRDD<Integer> counted = context.parallelize(range(8), 4).map(n -> ++calls.value);
        return List.of(counted.collect(), counted.collect(), calls);
    }

    @Gives("[org.apache.spark.SparkException, named]")
    public static Object unserializableClosureThrowsAtOnce(JavaSparkContext context) {
        Unserializable captured = new Unserializable(1);
        Observe.Attempt map = () -> context.parallelize(range(3)).map(n -> n + captured.number);
        return List.of(thrown(map), Observe.mentions(messageOf(map), "Task not serializable"));
    }

    @Gives("[0, 1, 2]")
    public static Object unserializableRecordsPassThroughStepsAndCache(JavaSparkContext context) {
        JavaRDD<Unserializable> cached =
                context.parallelize(range(3), 2).map(Unserializable::new).cache();
        cached.count();
        return cached.map(record -> record.number).collect();
    }

    @Gives("[[2], [1]]")
    public static Object parallelizeHandsOverCopies(JavaSparkContext context) {
        List<Counter> originals = List.of(new Counter(1));
        return List.of(
                context.parallelize(originals, 1)
                        .map(counter -> ++counter.value)
                        .collect(),
                originals);
    }

    @Gives("[true, false]")
    public static Object cacheComputesOnce(JavaSparkContext context) {
        JavaRDD<String> random = context.parallelize(range(6), 3)
                .map(n -> UUID.randomUUID().toString())
                .cache();
        List<String> first = random.collect();
        return List.of(
                random.collect().equals(first), random.unpersist(true).collect().equals(first));
    }

    @Gives("[[zero, one, zero], one]")
    public static Object broadcast(JavaSparkContext context) {
        Broadcast<Map<Integer, String>> words = context.broadcast(new HashMap<>(Map.of(0, "zero", 1, "one")));
        return List.of(
                context.parallelize(range(3), 3)
                        .map(n -> words.value().get(n % 2))
                        .collect(),
                words.getValue().get(1));
    }

    @Gives("org.apache.spark.SparkException")
    public static Object rddInsideATask(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(2), 1);
        return thrown(() -> numbers.map(n -> numbers.count()).collect());
    }
}

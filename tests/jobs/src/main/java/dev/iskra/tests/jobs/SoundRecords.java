package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/** Mutable records and the order of rows, where Spark's answers are stale or change from run to run. */
public final class SoundRecords {
    private SoundRecords() {}

    @Gives("[[1, 2, 3, 4], [1, 2], [(0,10)], [(0,[1, 2, 3, 4])], [1, 2, 3, 4], [1, 2, 3, 4], 10]")
    public static Object oneObjectEmittedAgainAndAgain(JavaSparkContext context) {
        Counter reused = new Counter(0);
        JavaPairRDD<Integer, Counter> pairs = context.parallelize(List.of(1, 2, 3, 4), 1)
                .mapToPair(n -> {
                    reused.value = n;
                    return new Tuple2<>(0, reused);
                });
        return List.of(
                pairs.values().collect(),
                pairs.values().take(2),
                pairs.reduceByKey(Counter::add).collect(),
                pairs.groupByKey().mapValues(Observe::sorted).collect(),
                sorted(pairs.sortByKey().values().collect()),
                sorted(pairs.join(context.parallelizePairs(List.of(new Tuple2<>(0, 0))))
                        .map(row -> row._2()._1())
                        .collect()),
                pairs.values().reduce(Counter::add));
    }

    @Gives("[inner, inner]")
    public static Object broadcastInsideBroadcast(JavaSparkContext context) {
        Broadcast<List<Broadcast<String>>> outer =
                context.broadcast(new ArrayList<>(List.of(context.broadcast("inner"))));
        return context.parallelize(range(2), 2)
                .map(n -> outer.value().get(0).value())
                .collect();
    }

    @Gives("[([0],3), ([1],3)]")
    public static Object oneKeyEmittedAgainAndAgain(JavaSparkContext context) {
        List<Integer> reused = range(1);
        return sorted(context.parallelize(range(6), 1)
                .mapToPair(n -> {
                    reused.set(0, n % 2);
                    return new Tuple2<>(reused, 1);
                })
                .reduceByKey(Integer::sum)
                .collect());
    }

    @Gives("[[(0,10)], [(0,10)], 10, 10]")
    public static Object mutatingReduceLeavesTheCacheAlone(JavaSparkContext context) {
        JavaPairRDD<Integer, Counter> cached = context.parallelize(List.of(1, 2, 3, 4), 2)
                .mapToPair(n -> new Tuple2<>(0, new Counter(n)))
                .cache();
        return List.of(
                cached.reduceByKey(Counter::add).collect(),
                cached.reduceByKey(Counter::add).collect(),
                cached.values().reduce(Counter::add),
                cached.values().reduce(Counter::add));
    }

    @Gives("1")
    public static Object rowsAfterAShuffleKeepOneOrder(JavaSparkContext context) {
        Set<List<Tuple2<Integer, String>>> orders = new HashSet<>();
        for (int evaluation = 0; evaluation < 4; evaluation++) {
            orders.add(context.parallelize(range(300), 12)
                    .mapToPair(n -> new Tuple2<>(n * 31 % 41, n.toString()))
                    .reduceByKey(String::concat, 3)
                    .collect());
        }
        return orders.size();
    }

    @Gives("named")
    public static Object unserializableClosureNamesTheField(JavaSparkContext context) {
        Service service = new Service(new Unserializable(1));
        return Observe.mentions(
                messageOf(() -> context.parallelize(range(3)).map(n -> n + service.connection().number)),
                ".connection",
                Unserializable.class.getName());
    }

    private record Service(Unserializable connection) implements Serializable {}
}

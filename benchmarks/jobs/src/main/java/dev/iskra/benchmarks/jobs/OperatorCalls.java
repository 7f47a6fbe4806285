package dev.iskra.benchmarks.jobs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** One typical call of each operator. It returns an RDD, or an action's result. */
final class OperatorCalls {
    private static final long SEED = 7;

    private final JavaSparkContext context;
    private final JavaRDD<String> lines;
    private final JavaRDD<Long> times;
    private final JavaPairRDD<String, Long> visits;
    private final JavaPairRDD<String, Long> statuses;
    private final JavaPairRDD<String, Long> someUsers;
    private final List<Long> onDriver;
    private final Map<String, Callable<Object>> calls = new LinkedHashMap<>();

    OperatorCalls(JavaSparkContext context, String input) {
        this.context = context;
        lines = context.textFile(input).cache();
        visits = timesBy(lines, 1).cache();
        statuses = timesBy(lines, 3).cache();
        times = visits.values().cache();
        // Without a partitioner, which would spare the joins a shuffle.
        someUsers = visits.reduceByKey(Math::max)
                .filter(user -> user._2() % 2 == 0)
                .mapToPair(user -> user)
                .cache();
        statuses.count();
        someUsers.count();
        onDriver = new ArrayList<>(times.collect());
        addNarrowSteps();
        addShuffles();
        addActions();
    }

    Map<String, Callable<Object>> byName() {
        return calls;
    }

    private void addNarrowSteps() {
        calls.put("map", () -> times.map(time -> time * 3));
        calls.put("filter", () -> lines.filter(line -> line.endsWith("404")));
        calls.put(
                "flatMap",
                () -> lines.flatMap(line -> List.of(line.split(",", -1)).iterator()));
        calls.put("mapToPair", () -> times.mapToPair(time -> new Tuple2<>(time % 100, time)));
        calls.put("mapPartitionsWithIndex", () -> times.mapPartitionsWithIndex((index, records) -> records, false));
        calls.put("mapValues", () -> visits.mapValues(time -> time + 1));
        calls.put(
                "flatMapValues",
                () -> visits.flatMapValues(time -> List.of(time, -time).iterator()));
        calls.put("keyBy", () -> lines.keyBy(String::length));
        calls.put("glom", () -> times.glom());
        calls.put("union", () -> times.union(times));
        calls.put("zip", () -> times.zip(lines));
        calls.put("zipPartitions", () -> times.zipPartitions(lines, (left, right) -> right));
        calls.put("zipWithIndex", () -> lines.zipWithIndex());
        calls.put("zipWithUniqueId", () -> lines.zipWithUniqueId());
        calls.put("cartesian", () -> times.cartesian(context.parallelize(List.of(1L, 2L, 3L), 1)));
        calls.put("coalesce", () -> lines.coalesce(1));
        calls.put("sample", () -> lines.sample(false, 0.1, SEED));
        calls.put("sampleByKey", () -> statuses.sampleByKey(false, Map.of("200", 0.1, "404", 0.5), SEED));
        calls.put("randomSplit", () -> lines.randomSplit(new double[] {0.7, 0.3}, SEED)[0]);
        calls.put("pipe", () -> lines.pipe("cat"));
    }

    private void addShuffles() {
        calls.put("repartition", () -> lines.repartition(4));
        calls.put("partitionBy", () -> visits.partitionBy(new HashPartitioner(4)));
        calls.put("distinct", () -> visits.keys().distinct());
        calls.put("reduceByKey", () -> visits.reduceByKey(Long::sum));
        calls.put("foldByKey", () -> visits.foldByKey(0L, Long::sum));
        calls.put("aggregateByKey", () -> visits.aggregateByKey(0, (count, time) -> count + 1, Integer::sum));
        calls.put(
                "combineByKey",
                () -> visits.combineByKey(
                        time -> new Tuple2<>(time, 1),
                        (sum, time) -> new Tuple2<>(sum._1() + time, sum._2() + 1),
                        (left, right) -> new Tuple2<>(left._1() + right._1(), left._2() + right._2())));
        calls.put("groupByKey", () -> visits.groupByKey());
        calls.put("groupBy", () -> times.groupBy(time -> time % 1000));
        calls.put("sortByKey", () -> visits.sortByKey());
        calls.put("sortBy", () -> times.sortBy(time -> time % 9973, true, 2));
        calls.put(
                "repartitionAndSortWithinPartitions",
                () -> visits.repartitionAndSortWithinPartitions(new HashPartitioner(2)));
        calls.put("join", () -> visits.join(someUsers));
        calls.put("leftOuterJoin", () -> visits.leftOuterJoin(someUsers));
        calls.put("rightOuterJoin", () -> visits.rightOuterJoin(someUsers));
        calls.put("fullOuterJoin", () -> visits.fullOuterJoin(someUsers));
        calls.put("cogroup", () -> visits.cogroup(someUsers));
        calls.put("subtractByKey", () -> visits.subtractByKey(someUsers));
        calls.put("subtract", () -> times.subtract(times.filter(time -> time % 3 == 0)));
        calls.put("intersection", () -> times.intersection(times.filter(time -> time % 3 == 0)));
        calls.put("countApproxDistinctByKey", () -> statuses.countApproxDistinctByKey(0.05));
    }

    private void addActions() {
        calls.put("count", () -> lines.count());
        calls.put("collect", () -> lines.collect());
        calls.put("collectAsync", () -> times.collectAsync().get());
        calls.put("collectAsMap", () -> someUsers.collectAsMap());
        calls.put("toLocalIterator", () -> drain(times.toLocalIterator()));
        calls.put("take", () -> lines.take(100));
        calls.put("takeSample", () -> lines.takeSample(false, 100, SEED));
        calls.put("takeOrdered", () -> lines.takeOrdered(100));
        calls.put("top", () -> times.top(100));
        calls.put("max", () -> times.max(Comparator.naturalOrder()));
        calls.put("reduce", () -> times.reduce(Long::sum));
        calls.put("fold", () -> times.fold(0L, Long::sum));
        calls.put("aggregate", () -> lines.aggregate(0L, (sum, line) -> sum + line.length(), Long::sum));
        calls.put("treeReduce", () -> times.treeReduce(Long::sum));
        calls.put("treeAggregate", () -> lines.treeAggregate(0L, (sum, line) -> sum + line.length(), Long::sum));
        calls.put("countByKey", () -> visits.countByKey());
        calls.put("countByValue", () -> statuses.keys().countByValue());
        calls.put("countApprox", () -> lines.countApprox(60_000).getFinalValue().mean());
        calls.put("countApproxDistinct", () -> visits.keys().countApproxDistinct(0.05));
        calls.put("reduceByKeyLocally", () -> visits.reduceByKeyLocally(Long::sum));
        calls.put("lookup", () -> statuses.lookup("404"));
        calls.put("stats", () -> lines.mapToDouble(String::length).stats().stdev());
        calls.put(
                "histogram",
                () -> Arrays.toString(
                        lines.mapToDouble(String::length).histogram(10)._2()));
        calls.put("foreach", () -> sumByAccumulator());
        calls.put("broadcast", () -> filterByBroadcast());
        calls.put("parallelize", () -> context.parallelize(onDriver));
        calls.put("cache", () -> cacheAndRead());
    }

    private long sumByAccumulator() {
        LongAccumulator sum = context.sc().longAccumulator();
        times.foreach(time -> sum.add(time));
        return sum.sum();
    }

    private JavaRDD<Long> filterByBroadcast() {
        Broadcast<Set<Long>> wanted = context.broadcast(new HashSet<>(onDriver.subList(0, onDriver.size() / 4)));
        return times.filter(time -> wanted.value().contains(time));
    }

    private long cacheAndRead() {
        JavaRDD<String> cached = lines.map(line -> line.substring(1)).cache();
        long twice = cached.count() + cached.count();
        cached.unpersist(true);
        return twice;
    }

    private static long drain(Iterator<Long> records) {
        long sum = 0;
        while (records.hasNext()) {
            sum += records.next();
        }
        return sum;
    }

    private static JavaPairRDD<String, Long> timesBy(JavaRDD<String> lines, int field) {
        return lines.mapToPair(line -> {
            String[] fields = line.split(",", -1);
            return new Tuple2<>(fields[field], Long.parseLong(fields[0]));
        });
    }
}

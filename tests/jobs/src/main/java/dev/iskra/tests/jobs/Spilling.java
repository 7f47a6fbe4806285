package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.mentions;
import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.range;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/** With next to no memory, each operator gives the rows that it gives with plenty, in the same order. */
public final class Spilling {
    private static final int ROWS = 60_000;

    private Spilling() {}

    private record Id(int number, String name) implements Serializable {}

    private interface Job {
        JavaRDDLike<?, ?> on(JavaPairRDD<Object, Object> left, JavaPairRDD<Object, Object> right);
    }

    @Gives("[]")
    public static Object sameRowsInTheSameOrder() {
        Map<String, List<Long>> ample = digests("1g");
        Map<String, List<Long>> scarce = digests("2m");
        return ample.keySet().stream()
                .filter(job -> !ample.get(job).equals(scarce.get(job)))
                .toList();
    }

    @Gives("true")
    public static Object aMapSideFlushComesAtTheSamePair() {
        List<List<Long>> digests = new ArrayList<>();
        for (String memory : List.of("1g", "2m")) {
            try (JavaSparkContext context = contextWith(memory)) {
                // The merge is not associative, so the result shows where each window of the map side ended.
                digests.add(digest(numbers(context, 1_500_000, 1)
                        .mapToPair(n -> new Tuple2<>(n % 3 == 0 ? n : n % 999, (long) n))
                        .reduceByKey((a, b) -> 31 * a + b, 2)));
            }
        }
        return digests.get(0).equals(digests.get(1));
    }

    @Gives("[[false, 200000, true], [false, 200000, true], 200000, 400000, named]")
    public static Object aLargeGroupStaysOnDisk() {
        try (JavaSparkContext context = contextWith("2m")) {
            JavaPairRDD<Integer, Counter> pairs =
                    numbers(context, 200_000, 2).mapToPair(n -> new Tuple2<>(7, new Counter(n)));
            JavaRDD<Iterable<Counter>> cached = pairs.groupByKey(1).values().cache();
            JavaRDD<List<Object>> facts = cached.map(group -> {
                int expected = 0;
                boolean inOrder = true;
                for (Counter counter : group) {
                    inOrder &= counter.value == expected++;
                }
                return List.of(group instanceof List, ((Collection<?>) group).size(), inOrder);
            });
            String changed = messageOf(() -> pairs.groupByKey(1).foreach(group -> {
                group._2().forEach(counter -> counter.value++);
                group._2().forEach(counter -> counter.value++);
            }));
            return List.of(
                    facts.first(),
                    facts.first(),
                    ((Collection<?>) cached.first()).size(),
                    pairs.leftOuterJoin(context.parallelizePairs(List.of(new Tuple2<>(7, 1), new Tuple2<>(7, 2))))
                            .count(),
                    mentions(changed, "GROUP_TOO_LARGE", "200000"));
        }
    }

    @Gives("[[[200000, 50000], [200000, 50000]]]")
    public static Object aLargeGroupIsCachedAtEveryLevel() {
        Set<List<List<Long>>> seen = new HashSet<>();
        for (String serializer : List.of("JavaSerializer", "KryoSerializer")) {
            try (JavaSparkContext context = new JavaSparkContext(new SparkConf()
                    .setAppName("levels")
                    .set("spark.executor.memory", "2m")
                    .set("spark.serializer", "org.apache.spark.serializer." + serializer))) {
                // The small groups beside it fill the memory.
                JavaRDD<Iterable<Integer>> groups = numbers(context, 250_000, 2)
                        .mapToPair(n -> new Tuple2<>(n < 200_000 ? -1 : n, n))
                        .groupByKey(1)
                        .values();
                for (String level : List.of("MEMORY_AND_DISK", "MEMORY_ONLY_SER", "DISK_ONLY")) {
                    JavaRDD<Iterable<Integer>> cached =
                            groups.map(group -> group).persist(StorageLevel.fromString(level));
                    seen.add(range(2).stream()
                            .map(round -> List.of(
                                    (long) ((Collection<?>) cached.first()).size(),
                                    cached.flatMap(Iterable::iterator)
                                            .filter(n -> n >= 200_000)
                                            .count()))
                            .toList());
                    cached.unpersist();
                }
            }
        }
        return seen;
    }

    private static Map<String, Job> jobs() {
        HashPartitioner two = new HashPartitioner(2);
        Map<String, Job> jobs = new LinkedHashMap<>();
        jobs.put("reduceByKey", (left, right) -> left.mapValues(String::valueOf).reduceByKey((a, b) -> a + b, 2));
        jobs.put(
                "aggregateByKey",
                (left, right) -> left.aggregateByKey(
                        new ArrayList<>(),
                        2,
                        (list, value) -> {
                            list.add(value);
                            return list;
                        },
                        (list, more) -> {
                            list.addAll(more);
                            return list;
                        }));
        jobs.put(
                "placed foldByKey",
                (left, right) ->
                        left.partitionBy(two).mapValues(String::valueOf).foldByKey("<", two, (a, b) -> a + b));
        jobs.put("distinct", (left, right) -> left.keys().distinct(2));
        jobs.put("groupByKey", (left, right) -> left.groupByKey(2));
        jobs.put("placed groupByKey", (left, right) -> left.partitionBy(two).groupByKey(two));
        jobs.put("join", (left, right) -> left.join(right, 2));
        jobs.put("join, left built", (left, right) -> right.join(left, 2));
        jobs.put("placed join", (left, right) -> left.partitionBy(two).join(right.partitionBy(two)));
        jobs.put("fullOuterJoin", (left, right) -> left.fullOuterJoin(right, 2));
        jobs.put(
                "cogroup of four",
                (left, right) ->
                        right.filter(pair -> pair._1() == null).cogroup(right, left, right.partitionBy(two), two));
        jobs.put("subtractByKey", (left, right) -> left.subtractByKey(right, 2));
        jobs.put(
                "sort by text",
                (left, right) -> left.mapToPair(pair -> new Tuple2<>("key " + pair._1(), pair._2()))
                        .sortByKey(false, 2));
        jobs.put(
                "sort by comparator",
                (left, right) -> left.sortByKey(
                        (Comparator<Object> & Serializable) (a, b) ->
                                String.valueOf(a).length() - String.valueOf(b).length(),
                        true,
                        1));
        jobs.put(
                "cartesian",
                (left, right) -> left.filter(pair -> Integer.valueOf(6).equals(pair._1()))
                        .coalesce(1)
                        .cartesian(right.coalesce(1)));
        return jobs;
    }

    private static Map<String, List<Long>> digests(String memory) {
        Map<String, List<Long>> digests = new LinkedHashMap<>();
        try (JavaSparkContext context = contextWith(memory)) {
            JavaPairRDD<Object, Object> left = numbers(context, ROWS, 3)
                    .mapToPair(n -> new Tuple2<>(n % 200 == 0 ? null : key(n % 25_000), value(n)));
            JavaPairRDD<Object, Object> right = numbers(context, ROWS / 2, 2)
                    .mapToPair(n -> new Tuple2<>(n % 150 == 0 ? null : key(n * 7 % 35_000), value(-n)));
            jobs().forEach((name, job) -> digests.put(name, digest(job.on(left, right))));
        }
        return digests;
    }

    private static Object key(int number) {
        return switch (number % 6) {
            case 0 -> number;
            case 1 -> (long) number << 30;
            case 2 -> "k" + number;
            // These two texts have the same hash.
            case 3 -> (number % 12 == 3 ? "Aa" : "BB") + " makes a long key of " + number / 12;
            case 4 -> new Id(number, "id");
            default -> new Tuple2<>(number, "pair");
        };
    }

    /** Tasks meet these classes in different orders, and so number them differently. */
    private static Object value(int number) {
        return switch (Math.floorMod(number, 7)) {
            case 0 -> new Counter(number);
            case 1 -> new Id(number, "value");
            case 2 -> List.of(number);
            default -> "value " + number;
        };
    }

    private static JavaSparkContext contextWith(String memory) {
        return new JavaSparkContext(new SparkConf().setAppName("spilling").set("spark.executor.memory", memory));
    }

    private static JavaRDD<Integer> numbers(JavaSparkContext context, int count, int partitions) {
        int each = count / partitions;
        return context.parallelize(range(partitions), partitions)
                .flatMap(part -> IntStream.range(part * each, (part + 1) * each).iterator());
    }

    private static <T> List<Long> digest(JavaRDDLike<T, ?> rdd) {
        List<Long> digests = rdd.mapPartitions(rows -> {
                    long digest = 0;
                    while (rows.hasNext()) {
                        digest =
                                1_000_003 * digest + String.valueOf(rows.next()).hashCode();
                    }
                    return List.of(digest).iterator();
                })
                .collect();
        if (digests.stream().allMatch(digest -> digest == 0)) {
            throw new AssertionError("There are no rows");
        }
        return digests;
    }
}

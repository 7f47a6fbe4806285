package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.isUnsupported;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.StorageLevels;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Storage levels, checkpoints and the limit on results. */
public final class Storage {
    private static final List<StorageLevel> LEVELS = List.of(
            StorageLevels.NONE,
            StorageLevels.DISK_ONLY,
            StorageLevels.DISK_ONLY_2,
            StorageLevels.DISK_ONLY_3,
            StorageLevels.MEMORY_ONLY,
            StorageLevels.MEMORY_ONLY_2,
            StorageLevels.MEMORY_ONLY_SER,
            StorageLevels.MEMORY_ONLY_SER_2,
            StorageLevels.MEMORY_AND_DISK,
            StorageLevels.MEMORY_AND_DISK_2,
            StorageLevels.MEMORY_AND_DISK_SER,
            StorageLevels.MEMORY_AND_DISK_SER_2,
            StorageLevels.OFF_HEAP);

    private Storage() {}

    public static Object levelsDescribeThemselves() {
        return LEVELS.stream()
                .map(level -> List.of(level, level.description(), level.toInt(), level.isValid(), level.replication()))
                .toList();
    }

    public static Object everyLevelComputesOnce(JavaSparkContext context) {
        List<Object> seen = new ArrayList<>();
        for (StorageLevel level : LEVELS) {
            LongAccumulator computed = context.sc().longAccumulator();
            JavaRDD<Counter> cached = context.parallelize(range(5), 1)
                    .map(n -> {
                        computed.add(1);
                        return n == 3 ? null : new Counter(n);
                    })
                    .persist(level);
            seen.add(List.of(
                    cached.count(),
                    cached.collect(),
                    computed.value(),
                    cached.getStorageLevel().equals(level)));
            cached.unpersist();
            seen.add(List.of(cached.count(), computed.value(), cached.getStorageLevel()));
        }
        return seen;
    }

    public static Object aLevelCannotChange(JavaSparkContext context) {
        JavaRDD<Integer> cached = context.parallelize(range(3)).cache();
        return List.of(
                isUnsupported(() -> cached.persist(StorageLevels.DISK_ONLY)),
                cached.persist(StorageLevels.MEMORY_ONLY).count(),
                context.getPersistentRDDs().containsKey(cached.id()),
                !context.getPersistentRDDs().containsKey(cached.map(n -> n).id()),
                cached.unpersist().persist(StorageLevels.DISK_ONLY).getStorageLevel());
    }

    public static Object checkpointNeedsAFolder() {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("no folder"))) {
            return List.of(
                    context.getCheckpointDir().isPresent(),
                    thrown(() -> context.parallelize(range(1)).checkpoint()));
        }
    }

    public static Object checkpoint(JavaSparkContext context, Path folder) {
        context.setCheckpointDir(folder.toString());
        JavaPairRDD<Integer, Integer> sums = context.parallelize(range(9), 2)
                .mapToPair(n -> new Tuple2<>(n % 2, n))
                .reduceByKey(Integer::sum, 3);
        sums.checkpoint();
        List<Object> seen = new ArrayList<>(
                List.of(sums.isCheckpointed(), sums.getCheckpointFile().isPresent()));
        seen.addAll(List.of(
                partitions(sums),
                sums.isCheckpointed(),
                sums.partitioner().isPresent(),
                partitions(sums.mapValues(n -> -n))));
        String file = sums.getCheckpointFile().get();
        seen.add(file.equals(context.getCheckpointDir().get() + "/rdd-" + sums.id()));
        seen.add(partitions(context.checkpointFile(file)));
        return seen;
    }

    public static Object localCheckpoint(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(5), 2).map(n -> n * n);
        numbers.rdd().localCheckpoint();
        return List.of(
                numbers.isCheckpointed(),
                partitions(numbers),
                numbers.isCheckpointed(),
                numbers.getCheckpointFile().isPresent(),
                partitions(numbers));
    }

    @Gives("[true, true, 10]")
    public static Object resultsHaveALimit() {
        try (JavaSparkContext context =
                new JavaSparkContext(new SparkConf().setAppName("limited").set("spark.driver.maxResultSize", "1m"))) {
            JavaRDD<byte[]> megabytes = context.parallelize(range(10), 10).map(n -> {
                byte[] noise = new byte[300_000];
                new Random(n).nextBytes(noise);
                return noise;
            });
            return List.of(
                    Observe.messageOf(megabytes::collect).contains("spark.driver.maxResultSize"),
                    Observe.messageOf(megabytes.coalesce(1)::collect).contains("spark.driver.maxResultSize"),
                    megabytes.count());
        }
    }

    public static Object largeBroadcasts(JavaSparkContext context) {
        Map<Integer, Counter> byKryo = new HashMap<>();
        Map<Integer, Counter> byJava = new TreeMap<>(Comparator.reverseOrder());
        range(200_000).forEach(n -> byKryo.put(n, new Counter(n)));
        byJava.putAll(byKryo);
        List<Object> seen = new ArrayList<>();
        for (Map<Integer, Counter> map : List.of(byKryo, byJava)) {
            Broadcast<Map<Integer, Counter>> broadcast = context.broadcast(map);
            seen.add(context.parallelize(List.of(0, 199_999), 2)
                    .map(n -> List.of(
                            broadcast.value().get(n),
                            broadcast.value().size(),
                            broadcast.value().keySet().iterator().next()))
                    .collect());
            broadcast.destroy();
        }
        return seen;
    }
}

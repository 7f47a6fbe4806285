package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.StorageLevels;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** What the cache and checkpoints guarantee beyond Spark's. */
public final class SoundStorage {
    private static final int MEGABYTE = 1 << 20;

    private SoundStorage() {}

    @Gives("[true, true]")
    public static Object aCheckpointHoldsWhatTheActionSaw(JavaSparkContext context, Path folder) {
        context.setCheckpointDir(folder.toString());
        JavaRDD<Double> random = context.parallelize(range(100), 4).map(n -> Math.random());
        random.checkpoint();
        List<Double> seen = random.collect();
        return List.of(
                seen.equals(random.collect()),
                seen.equals(
                        context.checkpointFile(random.getCheckpointFile().get()).collect()));
    }

    @Gives("named")
    public static Object aDamagedCheckpointIsNamed(JavaSparkContext context, Path folder) throws IOException {
        context.setCheckpointDir(folder.toString());
        JavaRDD<Integer> numbers = context.parallelize(range(1000), 1);
        numbers.checkpoint();
        numbers.count();
        Path part;
        try (Stream<Path> files = Files.walk(folder)) {
            part = files.filter(file -> file.getFileName().toString().startsWith("part-"))
                    .findFirst()
                    .orElseThrow();
        }
        byte[] bytes = Files.readAllBytes(part);
        bytes[bytes.length / 2]++;
        Files.write(part, bytes);
        return Observe.mentions(Observe.messageOf(numbers::count), part.toString(), "checksum");
    }

    /** Each of the RDDs takes all but a third of the memory. */
    @Gives("[[MEMORY_ONLY, 3], [MEMORY_ONLY_SER, 3], [MEMORY_AND_DISK, 2], [MEMORY_AND_DISK_SER, 2]]")
    public static Object anEvictedPartitionGoesToDiskOrIsComputedAgain() {
        List<Object> seen = new ArrayList<>();
        // One process, since on a platform the two partitions may each have an executor's memory.
        try (JavaSparkContext context =
                new JavaSparkContext("local", "evicting", new SparkConf().set("spark.executor.memory", "6m"))) {
            for (String level : List.of("MEMORY_ONLY", "MEMORY_ONLY_SER", "MEMORY_AND_DISK", "MEMORY_AND_DISK_SER")) {
                LongAccumulator computed = context.sc().longAccumulator();
                JavaRDD<byte[]> older = megabytes(context, 1, 4, computed).persist(StorageLevel.fromString(level));
                JavaRDD<byte[]> newer = megabytes(context, 1, 4, computed).persist(StorageLevel.fromString(level));
                List.of(older, newer, newer, older).forEach(JavaRDD::count);
                seen.add(List.of(level, computed.value()));
                older.unpersist();
                newer.unpersist();
            }
        }
        return seen;
    }

    @Gives("[4, 6, 8]")
    public static Object anRddThatDoesNotFitKeepsThePartitionsThatDo() {
        try (JavaSparkContext context =
                new JavaSparkContext("local", "scanning", new SparkConf().set("spark.executor.memory", "5m"))) {
            LongAccumulator computed = context.sc().longAccumulator();
            JavaRDD<byte[]> cached = megabytes(context, 4, 2, computed).cache();
            return range(3).stream()
                    .map(round -> {
                        cached.count();
                        return computed.value();
                    })
                    .toList();
        }
    }

    @Gives("1")
    public static Object aBroadcastThatRecordsPointAtTakesNoRoomInTheCache() {
        try (JavaSparkContext context =
                new JavaSparkContext("local", "pointing", new SparkConf().set("spark.executor.memory", "2m"))) {
            LongAccumulator computed = context.sc().longAccumulator();
            Broadcast<byte[]> large = context.broadcast(new byte[4 * MEGABYTE]);
            JavaRDD<Tuple2<Integer, byte[]>> cached = context.parallelize(range(1), 1)
                    .map(n -> {
                        computed.add(1);
                        return new Tuple2<>(n, large.value());
                    })
                    .cache();
            cached.count();
            cached.count();
            return computed.value();
        }
    }

    private static JavaRDD<byte[]> megabytes(
            JavaSparkContext context, int partitions, int each, LongAccumulator computed) {
        return context.parallelize(range(partitions), partitions).flatMap(partition -> {
            computed.add(1);
            return Stream.generate(() -> new byte[MEGABYTE / 16])
                    .limit(16L * each)
                    .iterator();
        });
    }

    /** On a platform most of these tasks read partitions that other executors hold. */
    @Gives("[true, true, true, true, 24, 6]")
    public static Object randomCachedRecordsAreTheSameForEveryReader(JavaSparkContext context) {
        LongAccumulator computed = context.sc().longAccumulator();
        List<Object> seen = new ArrayList<>();
        for (StorageLevel level : List.of(StorageLevels.MEMORY_ONLY, StorageLevels.DISK_ONLY)) {
            JavaRDD<Double> random = context.parallelize(range(12), 6)
                    .map(n -> {
                        computed.add(1);
                        return Math.random();
                    })
                    .persist(level);
            List<Double> first = context.parallelize(List.of(0.0), 1)
                    .union(random)
                    .filter(n -> n > 0)
                    .collect();
            seen.addAll(List.of(first.equals(random.coalesce(1).collect()), first.equals(random.collect())));
        }
        JavaRDD<Unserializable> local =
                context.parallelize(range(6), 6).map(Unserializable::new).cache();
        local.count();
        seen.addAll(List.of(computed.value(), local.coalesce(1).count()));
        return seen;
    }
}

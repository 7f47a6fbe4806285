package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.mentions;
import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.StorageLevels;
import scala.Tuple2;

/** Spills to a disk that fills up or changes what was written. For one process, whose files may take 20 MB each. */
public final class BadDisk {
    private BadDisk() {}

    private interface Job {
        void run(JavaPairRDD<Integer, byte[]> rows) throws Exception;
    }

    @Gives("[named, 1, []]")
    public static Object fullUnderAShuffle() throws IOException {
        return failure(1, rows -> rows.partitionBy(new HashPartitioner(1)).count(), "File too large");
    }

    @Gives("[named, 1, []]")
    public static Object fullUnderASort() throws IOException {
        return failure(8, rows -> rows.sortByKey(true, 1).count(), "File too large");
    }

    @Gives("[named, 1, []]")
    public static Object fullUnderTheCache() throws IOException {
        return failure(1, rows -> rows.persist(StorageLevels.DISK_ONLY).count(), "File too large");
    }

    @Gives("[named, 1, []]")
    public static Object aDamagedShuffleBlock() throws IOException {
        return failure(
                8,
                rows -> {
                    JavaPairRDD<Integer, byte[]> shuffled = rows.partitionBy(new HashPartitioner(2));
                    shuffled.count();
                    damageFiles(rows.context().getConf().get("spark.local.dir"));
                    shuffled.count();
                },
                "checksum");
    }

    @Gives("[40000, 40000]")
    public static Object aDamagedCacheFileIsComputedAgain() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), "spills");
        try (JavaSparkContext context = contextIn(folder)) {
            JavaPairRDD<Integer, byte[]> cached = rows(context, 8).persist(StorageLevels.DISK_ONLY);
            long count = cached.count();
            damageFiles(folder.toString());
            return List.of(
                    count,
                    cached.filter(row -> Arrays.equals(row._2(), new byte[1000]))
                            .count());
        }
    }

    /** Whether the failure names the file and the cause, what the next job gives, and what is left in the end. */
    private static Object failure(int partitions, Job job, String cause) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), "spills");
        List<Object> seen = new ArrayList<>();
        try (JavaSparkContext context = contextIn(folder)) {
            seen.add(mentions(messageOf(() -> job.run(rows(context, partitions))), folder.toString(), cause));
            seen.add(context.parallelize(range(1)).count());
        }
        seen.add(Observe.names(folder));
        return seen;
    }

    private static JavaSparkContext contextIn(Path folder) {
        return new JavaSparkContext(
                "local[1,2]",
                "bad disk",
                new SparkConf().set("spark.executor.memory", "2m").set("spark.local.dir", folder.toString()));
    }

    private static JavaPairRDD<Integer, byte[]> rows(JavaSparkContext context, int partitions) {
        return context.parallelize(range(40_000), partitions).mapToPair(n -> new Tuple2<>(n, new byte[1000]));
    }

    private static void damageFiles(String folder) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            files = all.filter(Files::isRegularFile).toList();
        }
        if (files.isEmpty()) {
            throw new AssertionError("Nothing has spilled");
        }
        for (Path file : files) {
            try (RandomAccessFile target = new RandomAccessFile(file.toFile(), "rw")) {
                target.seek(1000);
                target.write(7);
            }
        }
    }
}

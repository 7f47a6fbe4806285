package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** {@link Scene}s whose answer must not change when a process fails. */
final class Victims {
    private static final int ROWS = 120_000;

    private Victims() {}

    /** Every kind of state that a job keeps on the platform, for about two seconds. It checks its own output. */
    static Object everything(JavaSparkContext context, String folder) throws IOException {
        LongAccumulator mapped = context.sc().longAccumulator();
        CollectionAccumulator<Integer> seen = context.sc().collectionAccumulator();
        Broadcast<int[]> factor = context.broadcast(new int[] {3});
        JavaPairRDD<Integer, Long> sums = slowly(context.parallelize(range(ROWS), 6))
                .mapToPair(n -> {
                    mapped.add(1);
                    seen.add(n);
                    return new Tuple2<>(n % (ROWS / 4), (long) n * factor.value()[0]);
                })
                .reduceByKey(Long::sum, 6)
                .cache();
        JavaRDD<String> lines = slowly(slowly(sums.join(
                                        sums.mapToPair(pair -> new Tuple2<>(ROWS / 4 - 1 - pair._1(), pair._2())), 5)
                                .map(row -> row._1() + " "
                                        + (row._2()._1() - row._2()._2())))
                        .repartition(4))
                .sortBy(line -> Integer.valueOf(line.substring(0, line.indexOf(' '))), true, 4);
        slowly(lines).saveAsTextFile(folder + "/output");
        List<String> collected = slowly(lines).collect();

        List<String> expected = range(ROWS / 4).stream()
                .map(key -> key + " " + 12L * (2L * key - (ROWS / 4 - 1)))
                .toList();
        List<String> saved = new ArrayList<>();
        List<String> names = Observe.names(Path.of(folder, "output"));
        for (String name : names) {
            saved.addAll(Files.readAllLines(Path.of(folder, "output", name)));
        }
        return List.of(
                collected.equals(expected),
                saved.equals(expected),
                names,
                mapped.value(),
                seen.value().stream().sorted().toList().equals(range(ROWS)));
    }

    /** One reducer finishes, and the rest stand still. Gives the rows and how many are distinct. */
    static Object randomKeys(JavaSparkContext context, String folder) {
        List<Integer> rows = context.parallelize(range(10_000), 6)
                .mapPartitions(all -> {
                    Signals.noteAttempt(folder, "map");
                    return all;
                })
                .mapToPair(n -> new Tuple2<>(ThreadLocalRandom.current().nextInt(), n))
                .partitionBy(new HashPartitioner(6))
                .values()
                .mapPartitions(all -> pauseUnlessFirst(all, folder))
                .collect();
        return List.of(rows.size(), new HashSet<>(rows).size());
    }

    static Object repartitionAfterAShuffle(JavaSparkContext context, String folder) {
        List<Integer> rows = context.parallelize(range(10_000), 6)
                .distinct(5)
                .repartition(6)
                .mapPartitions(all -> pauseUnlessFirst(all, folder))
                .collect();
        return List.of(rows.size(), new HashSet<>(rows).size());
    }

    /** The driver is slow to read the first result, so the others still wait on their block servers. */
    static Object largeResults(JavaSparkContext context, String folder) {
        LongAccumulator tasks = context.sc().longAccumulator();
        List<Gate> gates = context.parallelize(range(3), 3)
                .map(n -> {
                    tasks.add(1);
                    Signals.noteAttempt(folder, "result");
                    return new Gate(folder, "x".repeat(100_000));
                })
                .collect();
        return List.of(gates.size(), tasks.value());
    }

    /** Tiny jobs, one after the other, until {@code resume}. Gives the longest time between two, in milliseconds. */
    static Object pulse(JavaSparkContext context, String folder) throws IOException, InterruptedException {
        long longest = 0;
        for (int job = 0; !Files.exists(Path.of(folder, "resume")); job++) {
            long start = System.nanoTime();
            String step = "job" + job;
            context.parallelize(range(1), 1).foreach(n -> Signals.noteAttempt(folder, step));
            longest = job == 0 ? 0 : Math.max(longest, System.nanoTime() - start);
            Thread.sleep(50);
        }
        return longest / 1_000_000;
    }

    static Object oneTask(JavaSparkContext context, String folder) {
        return context.parallelize(range(1), 1)
                .map(n -> {
                    Signals.pause(folder, "paused");
                    return n;
                })
                .count();
    }

    static Object sixTasks(JavaSparkContext context, String folder) {
        return context.parallelize(range(6), 6)
                .map(n -> {
                    Signals.pause(folder, "paused");
                    return n;
                })
                .count();
    }

    static Object pausedSave(JavaSparkContext context, String folder) {
        context.parallelize(range(2), 2)
                .map(n -> {
                    Signals.pause(folder, "paused");
                    return n;
                })
                .saveAsTextFile(folder + "/target/output");
        return "saved";
    }

    static Object wordCountAndSave(JavaSparkContext context, String folder) throws IOException {
        Path text = Files.writeString(Path.of(folder, "text"), "to be or not to be\n".repeat(1000));
        JavaPairRDD<String, Integer> counts = context.textFile(text.toString())
                .flatMap(line -> List.of(line.split(" ", -1)).iterator())
                .mapToPair(word -> new Tuple2<>(word, 1))
                .reduceByKey(Integer::sum);
        counts.saveAsTextFile(folder + "/output");
        return new TreeMap<>(counts.collectAsMap());
    }

    private static Iterator<Integer> pauseUnlessFirst(Iterator<Integer> rows, String folder) throws Exception {
        if (TaskContext.getPartitionId() > 0) {
            Signals.pause(folder, "paused");
        }
        return rows;
    }

    private static <T> JavaRDD<T> slowly(JavaRDD<T> rdd) {
        return rdd.mapPartitions(rows -> {
            Thread.sleep(100);
            return rows;
        });
    }

    private record Gate(String folder, String ballast) implements Serializable {
        private Object readResolve() throws InterruptedException, TimeoutException {
            Signals.await(Path.of(folder, "resume"));
            return this;
        }
    }
}

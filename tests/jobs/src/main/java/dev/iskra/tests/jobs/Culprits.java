package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.apache.spark.HashPartitioner;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.VoidFunction;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** {@link Scene}s that do an executor harm, or ask much of it. */
final class Culprits {
    private static final int MEGABYTE = 1 << 20;

    private Culprits() {}

    static Object exit(JavaSparkContext context, String folder) {
        return once(context, n -> System.exit(3));
    }

    static Object exitPastAnEndlessHook(JavaSparkContext context, String folder) {
        return once(context, n -> {
            Runtime.getRuntime().addShutdownHook(new Thread(new Semaphore(0)::acquireUninterruptibly));
            System.exit(3);
        });
    }

    static Object exitInAHelperThread(JavaSparkContext context, String folder) {
        return once(
                context, n -> CompletableFuture.runAsync(() -> System.exit(3)).join());
    }

    static Object halt(JavaSparkContext context, String folder) {
        return once(context, n -> Runtime.getRuntime().halt(3));
    }

    static Object hog(JavaSparkContext context, String folder) {
        return once(context, n -> {
            List<byte[]> all = new ArrayList<>();
            while (all.size() < 1_000_000) {
                all.add(new byte[MEGABYTE / 16]);
            }
        });
    }

    /** Allocates all the time, so that it is likely to be hit when memory runs out. */
    static Object churn(JavaSparkContext context, String folder) {
        return once(context, n -> {
            Signals.noteAttempt(folder, "paused");
            while (TaskContext.get().attemptNumber() == 0
                    && !Files.exists(Path.of(folder, "resume"))
                    && Observe.names(Path.of(folder)).size() < 3) {
                Arrays.fill(new byte[16 * MEGABYTE], (byte) 1);
                Thread.sleep(1);
            }
        });
    }

    static Object unstoppable(JavaSparkContext context, String folder) throws Exception {
        JavaFutureAction<Void> job = context.parallelize(range(1), 1).foreachAsync(n -> {
            Signals.noteAttempt(folder, "paused");
            new Semaphore(0).acquireUninterruptibly();
        });
        Signals.await(Path.of(folder, "resume"));
        return job.cancel(true);
    }

    /** The first attempt of the last task never ends by itself. */
    static Object straggler(JavaSparkContext context, String folder) {
        LongAccumulator rows = context.sc().longAccumulator();
        context.parallelize(range(10), 10)
                .map(n -> {
                    if (n == 9 && Path.of(folder, "first").toFile().createNewFile()) {
                        Thread.sleep(3_600_000);
                    }
                    rows.add(1);
                    return n;
                })
                .saveAsTextFile(folder + "/output");
        return List.of(rows.value(), context.textFile(folder + "/output").count());
    }

    /** Every task fails in the process that runs the first. With two tries each, none may meet it twice. */
    static Object oneBadExecutor(JavaSparkContext context, String folder) {
        long bad = context.parallelize(range(1), 1)
                .map(n -> ProcessHandle.current().pid())
                .first();
        return context.parallelize(range(60), 60)
                .filter(n -> {
                    Thread.sleep(60);
                    if (ProcessHandle.current().pid() == bad) {
                        Signals.noteAttempt(folder, "failed");
                        throw new IOException("This disk is broken");
                    }
                    return true;
                })
                .count();
    }

    /** Keeps every slot and core busy with tasks of one second, until {@code resume}. */
    static Object burn(JavaSparkContext context, String folder) {
        context.parallelize(range(1_000_000), 10_000).foreachPartition(rows -> {
            if (!Files.exists(Path.of(folder, "resume"))) {
                Signals.send(folder, "burning-" + ProcessHandle.current().pid());
                for (long end = System.nanoTime() + 1_000_000_000; System.nanoTime() < end; ) {
                    Arrays.fill(new byte[MEGABYTE], (byte) 1);
                }
            }
        });
        return "done";
    }

    /** Writes 4 GB of shuffles that it drops at once, with a driver that allocates too little to need a collection. */
    static Object litter(JavaSparkContext context, String folder) throws Exception {
        for (int round = 0; round < 40; round++) {
            context.parallelize(range(1000), 2)
                    .mapToPair(n -> new Tuple2<>(n, new byte[MEGABYTE / 10]))
                    .partitionBy(new HashPartitioner(1000))
                    .take(1);
        }
        Signals.send(folder, "littered");
        Signals.await(Path.of(folder, "resume"));
        return "done";
    }

    private static Object once(JavaSparkContext context, VoidFunction<Integer> task) {
        context.parallelize(range(1), 1).foreach(task);
        return "done";
    }
}

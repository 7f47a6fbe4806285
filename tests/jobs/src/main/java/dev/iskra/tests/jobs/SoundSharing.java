package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;

/** Slots come back when nobody needs them, and go to whose turn it is. */
public final class SoundSharing {

    private SoundSharing() {}

    /** The next job needs every slot at once, and would wait for an hour if one stayed taken. */
    @Gives("3")
    public static Object cancelledTasksThatSleepFreeTheirSlots() throws Exception {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("sleepers"))) {
            String place = Files.createTempDirectory(Path.of("").toAbsolutePath(), "sleepers")
                    .toString();
            context.setJobGroup("sleepers", "", false);
            JavaFutureAction<Void> unused = context.parallelize(range(3), 3).foreachAsync(n -> {
                Files.createFile(Path.of(place, "asleep" + n));
                try {
                    Thread.sleep(3_600_000);
                } catch (InterruptedException e) {
                    Thread.sleep(3_600_000);
                }
            });
            context.clearJobGroup();
            awaitAll(place, "asleep");
            context.cancelJobGroup("sleepers");
            return context.parallelize(range(3), 3)
                    .map(n -> {
                        Files.createFile(Path.of(place, "awake" + n));
                        return awaitAll(place, "awake");
                    })
                    .count();
        }
    }

    @Gives("[[first, first, second, second, second], true]")
    public static Object fairPoolsShareByWeight() throws Exception {
        Path folder = Files.createTempDirectory("pools");
        Path file = Files.writeString(folder.resolve("pools.xml"), """
        <?xml version="1.0"?>
        <allocations>
          <pool name="first"><weight>2</weight></pool>
          <pool name="second"><schedulingMode>FAIR</schedulingMode><weight>3</weight><minShare>1</minShare></pool>
        </allocations>
        """);
        SparkConf conf = new SparkConf()
                .set("spark.scheduler.mode", "FAIR")
                .set("spark.scheduler.allocation.file", file.toString());
        try (JavaSparkContext context = new JavaSparkContext("local[5]", "pools", conf)) {
            JavaFutureAction<Void> blocker = context.parallelize(range(5), 5).foreachAsync(n -> Local.OPEN.await());
            List<JavaFutureAction<Void>> jobs = new ArrayList<>();
            for (String pool : List.of("first", "second")) {
                context.setLocalProperty("spark.scheduler.pool", pool);
                jobs.add(context.parallelize(range(20), 20).foreachAsync(n -> {
                    Local.STARTED.add(pool);
                    Local.END.await();
                }));
            }
            Local.OPEN.countDown();
            blocker.get();
            List<String> started = new ArrayList<>();
            while (started.size() < 5) {
                started.add(Local.STARTED.take());
            }
            Local.END.countDown();
            for (JavaFutureAction<Void> job : jobs) {
                job.get();
            }
            return List.of(Observe.sorted(started), Local.STARTED.size() == 35);
        } finally {
            Files.delete(file);
            Files.delete(folder);
        }
    }

    private static boolean awaitAll(String folder, String prefix) throws InterruptedException, TimeoutException {
        for (int n : range(3)) {
            Signals.await(Path.of(folder, prefix + n));
        }
        return true;
    }

    /** Local tasks share the driver's statics. */
    private static final class Local {
        static final CountDownLatch OPEN = new CountDownLatch(1);
        static final CountDownLatch END = new CountDownLatch(1);
        static final BlockingQueue<String> STARTED = new LinkedBlockingQueue<>();
    }
}

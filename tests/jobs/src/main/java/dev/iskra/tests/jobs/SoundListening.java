package dev.iskra.tests.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkJobInfo;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;
import org.apache.spark.scheduler.SparkListenerEnvironmentUpdate;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.util.CollectionAccumulator;
import scala.NotImplementedError;
import scala.Tuple2;

/** What Iskra promises of listeners and metrics, beyond Spark. */
public final class SoundListening {
    private SoundListening() {}

    @Gives("[5000, true, 1, 1]")
    public static Object aStuckListenerHoldsUpNoJobAndLosesTasksFirst() throws Exception {
        CountDownLatch done = new CountDownLatch(1);
        Listening.Recorder stuck = new Listening.Recorder() {
            @Override
            public void onEvent(SparkListenerEvent event) {
                try {
                    done.await();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
                super.onEvent(event);
            }
        };
        long count;
        try (JavaSparkContext context = new JavaSparkContext(
                new SparkConf().setAppName("stuck").set("spark.scheduler.listenerbus.eventqueue.capacity", "100"))) {
            context.sc().addSparkListener(stuck);
            count = context.parallelize(Observe.range(5000), 5000).count();
            done.countDown();
        }
        return List.of(
                count,
                stuck.heard.size() < 400,
                stuck.all(SparkListenerJobEnd.class).size(),
                stuck.all(SparkListenerApplicationEnd.class).size());
    }

    @Gives("1")
    public static Object aListenerThatThrowsAnErrorSilencesNoOther(JavaSparkContext context) throws Exception {
        SparkListener unfinished = new SparkListener() {
            @Override
            public void onJobStart(SparkListenerJobStart start) {
                throw new NotImplementedError();
            }
        };
        context.sc().addSparkListener(unfinished);
        Listening.Recorder other = Listening.during(
                context, () -> context.parallelize(Observe.range(1), 1).count());
        context.sc().removeSparkListener(unfinished);
        return other.all(SparkListenerJobEnd.class).size();
    }

    @Gives("[false, true]")
    public static Object theEnvironmentHasNoSecrets() {
        SparkConf conf = new SparkConf()
                .setAppName("discreet")
                .set("spark.extraListeners", Listening.Extra.class.getName())
                .set("spark.redaction.regex", "pin")
                .set("own.pin", "hush1")
                .set("spark.hadoop.fs.s3a.secret.key", "hush2")
                .set("own.url", "jdbc:x://me:hush3@host/db")
                .set("own.token", "hush4-long")
                .set("own.header", "Bearer hush4-long")
                .set("own.plain", "seen");
        new JavaSparkContext(conf).stop();
        String told = Listening.Extra.made
                .all(SparkListenerEnvironmentUpdate.class)
                .get(0)
                .toString();
        return List.of(told.contains("hush"), told.contains("(own.plain,seen)"));
    }

    @Gives("[false, true, false]")
    public static Object theEventLogHasNoSecretsAndIsClosedToOthers() throws IOException {
        Path folder = Files.createTempDirectory("event-log");
        SparkConf conf = new SparkConf()
                .setAppName("logged")
                .set("spark.eventLog.enabled", "true")
                .set("spark.eventLog.dir", folder.toUri().toString())
                .set("spark.eventLog.compress", "false")
                .set("spark.eventLog.rolling.enabled", "false")
                .set("own.token", "hush-hush");
        Path log;
        try (JavaSparkContext context = new JavaSparkContext(conf)) {
            log = folder.resolve(context.sc().applicationId());
            context.setJobGroup("group", "Loads with hush-hush");
            context.setLocalProperty("own.header", "Bearer hush-hush");
            context.parallelize(Observe.range(1), 1).count();
            context.clearJobGroup();
            context.setLocalProperty("own.header", null);
        }
        String text = Files.readString(log);
        boolean open = Files.getPosixFilePermissions(log).contains(PosixFilePermission.OTHERS_READ);
        Files.delete(log);
        Files.delete(folder);
        return List.of(text.contains("hush"), text.contains("Loads with "), open);
    }

    @Gives("[true, true, 400000]")
    public static Object aSortCountsItsRecordsAndItsSpill() throws Exception {
        try (JavaSparkContext context =
                new JavaSparkContext(new SparkConf().setAppName("spilling").set("spark.executor.memory", "16m"))) {
            List<SparkListenerStageCompleted> stages = Listening.during(
                            context,
                            () -> context.parallelize(List.of(0), 1)
                                    .flatMapToPair(unused -> IntStream.range(0, 400_000)
                                            .mapToObj(n -> new Tuple2<>(n * 31 % 1009, "x".repeat(50)))
                                            .iterator())
                                    .sortByKey(true, 1)
                                    .count())
                    .all(SparkListenerStageCompleted.class);
            TaskMetrics last = stages.get(stages.size() - 1).stageInfo().taskMetrics();
            return List.of(
                    last.diskBytesSpilled() > 20_000_000 && last.memoryBytesSpilled() > last.diskBytesSpilled(),
                    last.peakExecutionMemory() > 0,
                    last.shuffleReadMetrics().recordsRead());
        }
    }

    @Gives("[[0, 1, 2, 3, 4] and 95 more]")
    public static Object aCollectionIsShownInShort(JavaSparkContext context) throws Exception {
        CollectionAccumulator<Integer> all = context.sc().collectionAccumulator("all");
        return Listening.during(
                        context,
                        () -> context.parallelize(Observe.range(100), 1).foreach(all::add))
                .all(SparkListenerTaskEnd.class)
                .stream()
                .map(end -> end.taskInfo().accumulables().head().update().get())
                .toList();
    }

    @Gives("SUCCEEDED 3")
    public static Object theTrackerKnowsOfAJobOnceItsActionReturns(JavaSparkContext context) {
        context.setJobGroup("done", null);
        context.parallelize(Observe.range(3), 3).count();
        context.clearJobGroup();
        SparkJobInfo job =
                context.statusTracker().getJobInfo(context.statusTracker().getJobIdsForGroup("done")[0]);
        return job.status() + " "
                + context.statusTracker().getStageInfo(job.stageIds()[0]).numCompletedTasks();
    }
}

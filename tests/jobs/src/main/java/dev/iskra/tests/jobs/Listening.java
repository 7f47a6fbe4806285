package dev.iskra.tests.jobs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.spark.ExceptionFailure;
import org.apache.spark.JobExecutionStatus;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkExecutorInfo;
import org.apache.spark.SparkFirehoseListener;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaSparkStatusTracker;
import org.apache.spark.scheduler.JobFailed;
import org.apache.spark.scheduler.JobSucceeded$;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;
import org.apache.spark.scheduler.SparkListenerApplicationStart;
import org.apache.spark.scheduler.SparkListenerBlockUpdated;
import org.apache.spark.scheduler.SparkListenerEnvironmentUpdate;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.storage.RDDInfo;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;

/** What listeners and the status tracker learn. */
public final class Listening {
    private Listening() {}

    /** Keeps all that it hears. */
    public static class Recorder extends SparkFirehoseListener {
        final List<SparkListenerEvent> heard = new CopyOnWriteArrayList<>();

        @Override
        public void onEvent(SparkListenerEvent event) {
            heard.add(event);
        }

        <E> List<E> all(Class<E> kind) {
            return heard.stream().filter(kind::isInstance).map(kind::cast).toList();
        }
    }

    /** For {@code spark.extraListeners}. */
    public static final class Extra extends Recorder {
        static volatile Extra made;
        final String given;

        @SuppressWarnings("StaticAssignmentInConstructor")
        public Extra(SparkConf conf) {
            given = conf.get("spark.app.name");
            made = this;
        }
    }

    public static Object extraListenersHearTheStartAndTheEnd() {
        String id;
        try (JavaSparkContext context = new JavaSparkContext(
                new SparkConf().setAppName("heard").set("spark.extraListeners", Extra.class.getName()))) {
            id = context.sc().applicationId();
            context.parallelize(List.of(1, 2), 2).count();
        }
        Extra extra = Extra.made;
        SparkListenerApplicationStart start =
                extra.all(SparkListenerApplicationStart.class).get(0);
        return List.of(
                extra.given,
                start.appName(),
                start.appId().get().equals(id),
                extra.all(SparkListenerTaskEnd.class).size(),
                extra.all(SparkListenerApplicationEnd.class).size(),
                extra.all(SparkListenerExecutorAdded.class)
                                .get(0)
                                .executorInfo()
                                .totalCores()
                        > 0,
                Observe.sorted(CollectionConverters.asJava(extra.all(SparkListenerEnvironmentUpdate.class)
                                .get(0)
                                .environmentDetails())
                        .keySet()));
    }

    public static Object aListenerThatCannotBeMadeFailsTheStart() {
        Exception failure = Observe.failureOf(() ->
                new JavaSparkContext(new SparkConf().setAppName("deaf").set("spark.extraListeners", "no.Such")).stop());
        new JavaSparkContext(new SparkConf().setAppName("next")).stop();
        return failure.getClass().getName();
    }

    public static Object aJobsEventsComeInOrder(JavaSparkContext context) throws Exception {
        Recorder recorder = during(context, () -> {
            context.setJobGroup("group", "described");
            context.setLocalProperty("own", "value");
            context.parallelize(Observe.range(10), 1)
                    .mapToPair(n -> new Tuple2<>(n % 3, n))
                    .reduceByKey(Integer::sum, 1)
                    .collect();
            context.clearJobGroup();
            context.setLocalProperty("own", null);
        });
        SparkListenerJobStart job = recorder.all(SparkListenerJobStart.class).get(0);
        return List.of(
                recorder.heard.stream()
                        .map(event -> event.getClass().getSimpleName().replace("SparkListener", ""))
                        .filter(kind -> kind.matches("(Job|Stage[SC]|Task[SE]).*"))
                        .toList(),
                job.stageIds().size(),
                job.properties().getProperty("spark.jobGroup.id"),
                job.properties().getProperty("own"),
                recorder.all(SparkListenerStageSubmitted.class)
                        .get(1)
                        .properties()
                        .getProperty("spark.job.description"),
                recorder.all(SparkListenerTaskEnd.class).stream()
                        .map(end -> end.taskType() + " " + end.reason() + " "
                                + end.taskInfo().status() + " " + end.taskInfo().id())
                        .toList(),
                recorder.all(SparkListenerStageCompleted.class).stream()
                        .map(SparkListenerStageCompleted::stageInfo)
                        .map(stage -> List.of(
                                stage.numTasks(),
                                stage.parentIds().size(),
                                stage.getStatusString(),
                                stage.completionTime().isDefined(),
                                stage.rddInfos().size()))
                        .toList(),
                recorder.all(SparkListenerJobEnd.class).get(0).jobResult() == JobSucceeded$.MODULE$);
    }

    public static Object recordsAreCounted(JavaSparkContext context, Path folder) throws Exception {
        Path text = Files.write(
                folder.resolve("in"),
                Observe.range(1000).stream().map(String::valueOf).toList());
        Recorder recorder = during(
                context,
                () -> context.textFile(text.toString(), 1)
                        .mapToPair(line -> new Tuple2<>(line.length(), line))
                        .groupByKey(2)
                        .keys()
                        .saveAsTextFile(folder.resolve("out").toString()));
        return recorder.all(SparkListenerStageCompleted.class).stream()
                .map(stage -> stage.stageInfo().taskMetrics())
                .map(metrics -> List.of(
                        metrics.inputMetrics().recordsRead(),
                        metrics.inputMetrics().bytesRead(),
                        metrics.shuffleWriteMetrics().recordsWritten(),
                        metrics.shuffleWriteMetrics().bytesWritten() > 0,
                        metrics.shuffleReadMetrics().recordsRead(),
                        metrics.shuffleReadMetrics().totalBytesRead() > 0,
                        metrics.outputMetrics().recordsWritten(),
                        metrics.outputMetrics().bytesWritten() > 0,
                        metrics.diskBytesSpilled()))
                .toList();
    }

    public static Object aTaskSeesItsOwnMetrics(JavaSparkContext context, Path folder) throws Exception {
        Path text = Files.writeString(folder.resolve("in"), "a\nb\nc\n");
        return context.textFile(text.toString(), 1)
                .map(line -> TaskContext.get().taskMetrics().inputMetrics().recordsRead())
                .collect();
    }

    public static Object sleepIsNoCpuTime(JavaSparkContext context) throws Exception {
        Recorder recorder =
                during(context, () -> context.parallelize(List.of(1), 1).foreach(n -> Thread.sleep(400)));
        SparkListenerTaskEnd end = recorder.all(SparkListenerTaskEnd.class).get(0);
        return List.of(
                end.taskInfo().duration() >= 399,
                end.taskMetrics().executorRunTime() >= 399,
                end.taskMetrics().executorCpuTime() > 0 && end.taskMetrics().executorCpuTime() < 300_000_000);
    }

    public static Object namedAccumulatorsShow(JavaSparkContext context) throws Exception {
        LongAccumulator sum = context.sc().longAccumulator("sum");
        LongAccumulator nameless = context.sc().longAccumulator();
        Recorder recorder = during(context, () -> {
            for (int job = 0; job < 2; job++) {
                context.parallelize(Observe.range(5), 2).foreach(n -> {
                    sum.add(n);
                    nameless.add(1);
                });
            }
        });
        return List.of(
                Observe.sorted(recorder.all(SparkListenerTaskEnd.class).stream()
                        .flatMap(end ->
                                CollectionConverters.asJava(end.taskInfo().accumulables()).stream())
                        .filter(info -> !info.internal())
                        .map(info -> info.name().get() + "+" + info.update().get())
                        .toList()),
                recorder.all(SparkListenerStageCompleted.class).stream()
                        .map(stage -> (Long) stage.stageInfo()
                                .accumulables()
                                .apply(sum.id())
                                .value()
                                .get())
                        .toList());
    }

    public static Object aFailureIsTold(JavaSparkContext context) throws Exception {
        Recorder recorder = during(
                context,
                () -> Observe.failureOf(() -> context.parallelize(List.of("x"), 1)
                        .map(text -> Integer.parseInt(text) + 1)
                        .count()));
        List<SparkListenerTaskEnd> ends = recorder.all(SparkListenerTaskEnd.class);
        ExceptionFailure reason = (ExceptionFailure) ends.get(0).reason();
        return List.of(
                ends.stream()
                        .map(end ->
                                end.taskInfo().status() + " " + end.taskInfo().attemptNumber())
                        .toList(),
                reason.className(),
                reason.description(),
                reason.toErrorString().contains("Listening.java"),
                recorder.all(SparkListenerStageCompleted.class)
                        .get(0)
                        .stageInfo()
                        .getStatusString(),
                ((JobFailed) recorder.all(SparkListenerJobEnd.class).get(0).jobResult())
                        .exception()
                        .getMessage()
                        .contains("NumberFormatException"));
    }

    public static Object cachedPartitionsAreTold(JavaSparkContext context) throws Exception {
        JavaRDD<Integer> cached =
                context.parallelize(Observe.range(100), 2).setName("kept").cache();
        Recorder recorder = during(context, cached::count);
        RDDInfo stored = Stream.of(context.sc().getRDDStorageInfo())
                .filter(rdd -> rdd.id() == cached.id())
                .findAny()
                .orElseThrow();
        RDDInfo planned = recorder.all(SparkListenerStageSubmitted.class)
                .get(0)
                .stageInfo()
                .rddInfos()
                .head();
        return List.of(
                Observe.sorted(recorder.all(SparkListenerBlockUpdated.class).stream()
                        .map(SparkListenerBlockUpdated::blockUpdatedInfo)
                        .filter(block -> block.blockId().isRDD())
                        .map(block -> block.blockId().asRDDId().get().splitIndex() + " " + (block.memSize() > 0) + " "
                                + block.storageLevel().isValid())
                        .toList()),
                stored.name(),
                stored.numCachedPartitions(),
                stored.memSize() > 0,
                planned.name(),
                planned.storageLevel(),
                planned.callSite().startsWith("parallelize at Listening"),
                during(context, cached::count)
                        .all(SparkListenerStageCompleted.class)
                        .get(0)
                        .stageInfo()
                        .taskMetrics()
                        .inputMetrics()
                        .recordsRead());
    }

    public static Object oneThatThrowsOrIsRemovedDisturbsNoOther(JavaSparkContext context) throws Exception {
        SparkListener thrower = new SparkListener() {
            @Override
            public void onJobStart(SparkListenerJobStart start) {
                throw new IllegalStateException("a listener's own fault");
            }
        };
        context.sc().addSparkListener(thrower);
        Recorder first = during(context, () -> context.parallelize(List.of(1)).count());
        context.sc().removeSparkListener(thrower);
        Recorder second = during(context, () -> context.parallelize(List.of(1)).count());
        return List.of(
                first.all(SparkListenerJobStart.class).size(),
                second.all(SparkListenerJobStart.class).size());
    }

    public static Object theTrackerFollowsAJob(JavaSparkContext context) throws Exception {
        JavaSparkStatusTracker tracker = context.statusTracker();
        context.setJobGroup("tracked", null, true);
        JavaFutureAction<Void> action =
                context.parallelize(List.of(0, 60_000), 2).foreachAsync(millis -> Thread.sleep(millis));
        context.clearJobGroup();
        eventually(() -> tracker.getActiveStageIds().length == 1
                && tracker.getStageInfo(tracker.getActiveStageIds()[0]).numCompletedTasks() == 1);
        int job = action.jobIds().get(0);
        SparkStageInfo stage = tracker.getStageInfo(tracker.getJobInfo(job).stageIds()[0]);
        List<Object> seen = new ArrayList<>(List.of(
                tracker.getJobInfo(job).status(),
                Arrays.equals(tracker.getActiveJobIds(), new int[] {job}),
                Arrays.equals(tracker.getJobIdsForGroup("tracked"), new int[] {job}),
                stage.numTasks(),
                stage.numActiveTasks(),
                stage.numFailedTasks(),
                stage.submissionTime() > 0));
        eventually(() -> Stream.of(tracker.getExecutorInfos())
                        .mapToInt(SparkExecutorInfo::numRunningTasks)
                        .sum()
                == 1);
        action.cancel(true);
        eventually(() -> tracker.getJobInfo(job).status() == JobExecutionStatus.FAILED);
        seen.addAll(List.of(
                tracker.getJobInfo(job + 1) == null,
                tracker.getStageInfo(-5) == null,
                tracker.getJobIdsForGroup("none").length));
        return seen;
    }

    static Recorder during(JavaSparkContext context, Observe.Attempt work) throws Exception {
        Recorder recorder = new Recorder();
        context.sc().listenerBus().waitUntilEmpty();
        context.sc().addSparkListener(recorder);
        work.run();
        // Spark posts a job's end after its action has returned.
        eventually(() -> {
            context.sc().listenerBus().waitUntilEmpty();
            return recorder.all(SparkListenerJobEnd.class).size()
                    == recorder.all(SparkListenerJobStart.class).size();
        });
        context.sc().removeSparkListener(recorder);
        return recorder;
    }

    private static void eventually(Callable<Boolean> condition) throws Exception {
        for (long deadline = System.nanoTime() + 30_000_000_000L; !condition.call(); Thread.sleep(10)) {
            if (System.nanoTime() > deadline) {
                throw new TimeoutException();
            }
        }
    }
}

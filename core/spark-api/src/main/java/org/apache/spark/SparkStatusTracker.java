package org.apache.spark;

import dev.iskra.driver.Driver;
import dev.iskra.driver.events.Status;
import dev.iskra.driver.events.UnderWay;
import dev.iskra.engine.lineage.RddOutlines;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.events.CachedBlock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.spark.storage.RDDInfo;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;

/** The application's jobs, stages and executors. A job's end shows by the time that its action returns. */
public class SparkStatusTracker {
    private final Driver driver;
    private final Status status;

    private record JobInfo(int jobId, int[] stageIds, JobExecutionStatus status) implements SparkJobInfo {}

    private record StageInfo(
            int stageId,
            int currentAttemptId,
            long submissionTime,
            String name,
            int numTasks,
            int numActiveTasks,
            int numCompletedTasks,
            int numFailedTasks)
            implements SparkStageInfo {}

    private record ExecutorInfo(
            String host,
            int port,
            long cacheSize,
            int numRunningTasks,
            long usedOnHeapStorageMemory,
            long usedOffHeapStorageMemory,
            long totalOnHeapStorageMemory,
            long totalOffHeapStorageMemory)
            implements SparkExecutorInfo {}

    SparkStatusTracker(Driver driver) {
        this.driver = driver;
        status = driver.events().status();
    }

    /** Null gives the jobs that have no group. */
    public int[] getJobIdsForGroup(@Nullable String group) {
        return jobIds(job -> Objects.equals(job.start().group(), group));
    }

    public int[] getJobIdsForTag(String tag) {
        return jobIds(job -> job.start().tags().contains(tag));
    }

    public int[] getActiveJobIds() {
        return jobIds(job -> job.end() == null);
    }

    public int[] getActiveStageIds() {
        return status.activeStages().stream()
                .mapToInt(stage -> stage.plan().stage())
                .toArray();
    }

    public Option<SparkJobInfo> getJobInfo(int id) {
        Status.Job job = status.job(id);
        if (job == null) {
            return Option.empty();
        }
        Event.JobEnded end = job.end();
        return Option.apply(new JobInfo(
                id,
                job.start().stages().stream().mapToInt(stage -> stage).sorted().toArray(),
                end == null
                        ? JobExecutionStatus.RUNNING
                        : end.failure() == null ? JobExecutionStatus.SUCCEEDED : JobExecutionStatus.FAILED));
    }

    public Option<SparkStageInfo> getStageInfo(int id) {
        Status.Stage stage = status.stage(id);
        List<Reply.Progress.OfStage> active =
                stage != null && stage.isActive() ? driver.events().progress().stages() : List.of();
        stage = status.stage(id); // It may have ended meanwhile.
        if (stage == null) {
            return Option.empty();
        }
        int attempt = stage.plan().attempt();
        Event.StageEnded end = stage.end();
        Reply.Progress.OfStage tasks = end != null
                ? new Reply.Progress.OfStage(id, attempt, 0, end.completedTasks(), end.failedTasks())
                : active.stream()
                        .filter(each -> each.stage() == id && each.attempt() == attempt)
                        .findAny()
                        .orElse(new Reply.Progress.OfStage(id, attempt, 0, 0, 0));
        return Option.apply(new StageInfo(
                id,
                attempt,
                stage.submission() == null ? 0 : stage.submission().time(),
                stage.plan().name(),
                stage.plan().tasks(),
                tasks.activeTasks(),
                tasks.completedTasks(),
                tasks.failedTasks()));
    }

    /** As on Spark the driver is among them, which jobs that count their executors allow for. */
    public SparkExecutorInfo[] getExecutorInfos() {
        Map<String, Integer> tasks = status.activeStages().isEmpty()
                ? Map.of()
                : driver.events().progress().tasksByExecutor();
        Map<String, Long> used = status.cached().stream()
                .collect(Collectors.groupingBy(
                        Status.Held::executor,
                        Collectors.summingLong(held -> held.block().memoryBytes())));
        List<SparkExecutorInfo> all = new ArrayList<>();
        if (!driver.isLocal()) {
            all.add(new ExecutorInfo("driver", 0, 0, 0, 0, 0, 0, 0));
        }
        for (Event.ExecutorAdded executor : status.executors()) {
            UnderWay.Place place = UnderWay.Place.of(executor.host());
            long cached = used.getOrDefault(executor.executor(), 0L);
            all.add(new ExecutorInfo(
                    place.host(),
                    place.port(),
                    cached,
                    tasks.getOrDefault(executor.executor(), 0),
                    cached,
                    0,
                    executor.memoryBytes(),
                    0));
        }
        return all.toArray(SparkExecutorInfo[]::new);
    }

    /** By address: the memory that each executor has, and what the application's cache leaves of it. */
    scala.collection.Map<String, Tuple2<Object, Object>> memoryStatus() {
        Map<String, Tuple2<Object, Object>> all = new LinkedHashMap<>();
        for (SparkExecutorInfo executor : getExecutorInfos()) {
            long total = executor.totalOnHeapStorageMemory();
            all.put(executor.host() + ":" + executor.port(), new Tuple2<>(total, total - executor.cacheSize()));
        }
        return CollectionConverters.asScala(all);
    }

    /** The RDDs of which a partition is cached. */
    RDDInfo[] storage() {
        Map<Integer, List<CachedBlock>> blocks =
                status.cached().stream().map(Status.Held::block).collect(Collectors.groupingBy(CachedBlock::rdd));
        return driver.persistence().persisted().stream()
                .filter(node -> blocks.containsKey(node.id()))
                .map(node ->
                        new RDDInfo(RddOutlines.of(node, node.inputs()), blocks.getOrDefault(node.id(), List.of())))
                .sorted()
                .toArray(RDDInfo[]::new);
    }

    /** Newest first. */
    private int[] jobIds(Predicate<Status.Job> picked) {
        return status.jobs().stream()
                .filter(picked)
                .map(job -> job.start().job())
                .sorted(Comparator.reverseOrder())
                .mapToInt(id -> id)
                .toArray();
    }
}

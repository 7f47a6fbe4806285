package dev.iskra.catalogservice.api;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import dev.iskra.catalogservice.history.Tally;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.RddOutline;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import tools.jackson.databind.node.ObjectNode;

/** Stages in Spark's JSON. */
final class StageViews {
    private static final Map<String, ToLongFunction<Tally>> BY_EXECUTOR = byExecutor();

    enum Status {
        ACTIVE,
        COMPLETE,
        FAILED,
        PENDING,
        SKIPPED
    }

    private StageViews() {}

    static Status statusOf(StageRecord stage) {
        if (stage.end == null) {
            return stage.submitted == null ? Status.PENDING : Status.ACTIVE;
        }
        return stage.end.skipped() ? Status.SKIPPED : stage.end.failure() == null ? Status.COMPLETE : Status.FAILED;
    }

    static ObjectNode of(StageRecord stage) {
        Event.StagePlanned plan = stage.plan;
        ObjectNode json = Json.object()
                .put("status", statusOf(stage).name())
                .put("stageId", plan.stage())
                .put("attemptId", plan.attempt())
                .put("name", plan.name())
                .put("details", "")
                .put("schedulingPool", stage.pool)
                .put("resourceProfileId", 0)
                .put("numTasks", plan.tasks())
                .put("numActiveTasks", stage.tasks.active)
                .put("numCompleteTasks", stage.tasks.succeeded)
                .put("numFailedTasks", stage.tasks.failed)
                .put("numKilledTasks", stage.tasks.killed)
                .put("numCompletedIndices", stage.completedIndices)
                .putPOJO("killedTasksSummary", stage.tasks.killReasons)
                .putPOJO("accumulatorUpdates", Json.accumulators(stage.accumulators.values(), false))
                .putPOJO("rddIds", plan.rdds().stream().map(RddOutline::id).toList())
                .putPOJO("jobIds", stage.jobs)
                .putPOJO("parentIds", plan.parents())
                .putPOJO("rdds", plan.rdds().stream().map(StageViews::of).toList());
        Json.putAny(json, "description", stage.description);
        Json.putTime(json, "submissionTime", stage.submitted);
        Json.putTime(json, "firstTaskLaunchedTime", stage.firstLaunch);
        if (stage.end != null && !stage.end.skipped()) {
            Json.putTime(json, "completionTime", stage.end.time());
            Json.putAny(json, "failureReason", stage.end.failure());
        }
        for (Figure figure : Figure.ALL) {
            if (figure.inStage() != null) {
                json.put(figure.inStage(), figure.of(stage.tasks.metrics));
            }
        }
        return json;
    }

    static void addExecutors(ObjectNode json, StageRecord stage) {
        ObjectNode all = json.putObject("executorSummary");
        stage.byExecutor.forEach((id, tally) -> {
            ObjectNode summary =
                    all.putObject(id).put("isBlacklistedForStage", false).put("isExcludedForStage", false);
            BY_EXECUTOR.forEach((name, value) -> summary.put(name, value.applyAsLong(tally)));
        });
    }

    /** Each task's JSON is made as it is written, since that of all would take many times the memory. */
    static void addTasks(ObjectNode json, List<StoredTask> tasks) {
        Map<Long, Lazy> byId = new TreeMap<>();
        tasks.forEach(task -> byId.put(task.id(), new Lazy(task)));
        json.putPOJO("tasks", byId);
    }

    static void addSummaries(ObjectNode json, StageRecord stage, List<StoredTask> tasks, List<Double> quantiles) {
        TaskViews.summaryOf(tasks, quantiles).ifPresent(summary -> json.set("taskMetricsDistributions", summary));
        if (!stage.byExecutor.isEmpty()) {
            ObjectNode spread = json.putObject("executorMetricsDistributions").putPOJO("quantiles", quantiles);
            BY_EXECUTOR.forEach((name, value) -> spread.set(
                    name,
                    Json.quantilesOf(
                            stage.byExecutor.values().stream().mapToLong(value).toArray(), quantiles)));
        }
    }

    private static final class Lazy {
        private final StoredTask task;

        Lazy(StoredTask task) {
            this.task = task;
        }

        @JsonValue
        ObjectNode json() {
            return TaskViews.of(task);
        }
    }

    private static ObjectNode of(RddOutline rdd) {
        ObjectNode json = Json.object()
                .put("id", rdd.id())
                .put("name", rdd.name())
                .put("callSite", rdd.callSite())
                .put("numPartitions", rdd.partitions())
                .putPOJO("parentIds", rdd.parents());
        return Json.putAny(json, "storageLevel", rdd.storage() == null ? null : ExecutorViews.describe(rdd.storage()));
    }

    private static Map<String, ToLongFunction<Tally>> byExecutor() {
        Map<String, ToLongFunction<Tally>> figures = new TreeMap<>();
        figures.put("taskTime", tally -> tally.durationMillis);
        figures.put("succeededTasks", tally -> tally.succeeded);
        figures.put("failedTasks", tally -> tally.failed);
        figures.put("killedTasks", tally -> tally.killed);
        Map.of(
                        "inputBytes",
                        Metric.INPUT_BYTES,
                        "inputRecords",
                        Metric.INPUT_RECORDS,
                        "outputBytes",
                        Metric.OUTPUT_BYTES,
                        "outputRecords",
                        Metric.OUTPUT_RECORDS,
                        "shuffleRead",
                        Metric.SHUFFLE_READ_BYTES,
                        "shuffleReadRecords",
                        Metric.SHUFFLE_READ_RECORDS,
                        "shuffleWrite",
                        Metric.SHUFFLE_WRITE_BYTES,
                        "shuffleWriteRecords",
                        Metric.SHUFFLE_WRITE_RECORDS,
                        "memoryBytesSpilled",
                        Metric.MEMORY_SPILLED_BYTES,
                        "diskBytesSpilled",
                        Metric.DISK_SPILLED_BYTES)
                .forEach((name, metric) -> figures.put(name, tally -> tally.metrics.get(metric)));
        return figures;
    }
}

package dev.iskra.driver.events;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.CachedBlock;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.RddOutline;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.events.Thrown;
import java.util.List;
import org.apache.spark.SparkException;

/** Stages, tasks and blocks in the JSON of Spark's event log. */
final class LogEntries {
    private static final RddOutline.Storage NOT_STORED = new RddOutline.Storage(false, false, false, false, 1);

    private LogEntries() {}

    static JsonLine stage(JsonLine line, Status.Stage stage) {
        Event.StagePlanned plan = stage.plan();
        line.put("Stage ID", plan.stage())
                .put("Stage Attempt ID", plan.attempt())
                .put("Stage Name", plan.name())
                .put("Number of Tasks", plan.tasks())
                .put("RDD Info", plan.rdds(), rdd -> rdd(line, rdd))
                .put("Parent IDs", plan.parents())
                .put("Details", "");
        if (stage.submission() != null) {
            line.put("Submission Time", stage.submission().time());
        }
        Event.StageEnded end = stage.end();
        if (end != null) {
            line.put("Completion Time", end.time()).put("Failure Reason", end.failure());
        }
        return accumulables(line, end == null ? List.of() : end.accumulators(), false)
                .put("Resource Profile Id", 0);
    }

    static void taskStart(JsonLine line, TaskAttempt task) {
        taskInfo(line, task)
                .put("Finish Time", 0)
                .put("Failed", false)
                .put("Killed", false)
                .putNone("Accumulables")
                .close();
    }

    static void taskEnd(JsonLine line, Event.TaskEnded end, String type) {
        taskInfo(line, end.task())
                .put("Finish Time", end.time())
                .put("Failed", end.ending().isFailure())
                .put("Killed", end.ending() == TaskEnding.KILLED);
        accumulables(line, end.accumulators(), true).close().put("Task Type", type);
        reason(line.open("Task End Reason"), end).close();
        metrics(line.open("Task Metrics"), end.metrics()).close();
    }

    static JsonLine block(JsonLine line, CachedBlock block) {
        line.put("Block ID", "rdd_" + block.rdd() + "_" + block.partition());
        return storage(line, new RddOutline.Storage(block.diskBytes() > 0, block.memoryBytes() > 0, false, false, 1))
                .put("Memory Size", block.memoryBytes())
                .put("Disk Size", block.diskBytes());
    }

    private static void rdd(JsonLine line, RddOutline rdd) {
        line.put("RDD ID", rdd.id())
                .put("Name", rdd.name())
                .put("Callsite", rdd.callSite())
                .put("Parent IDs", rdd.parents());
        storage(line, requireNonNullElse(rdd.storage(), NOT_STORED))
                .put("Barrier", false)
                .put("DeterministicLevel", "DETERMINATE")
                .put("Number of Partitions", rdd.partitions())
                .put("Number of Cached Partitions", 0)
                .put("Memory Size", 0)
                .put("Disk Size", 0);
    }

    private static JsonLine storage(JsonLine line, RddOutline.Storage level) {
        return line.open("Storage Level")
                .put("Use Disk", level.useDisk())
                .put("Use Memory", level.useMemory())
                .put("Use Off Heap", level.useOffHeap())
                .put("Deserialized", level.deserialized())
                .put("Replication", level.replication())
                .close();
    }

    /** Leaves the task's info open. */
    private static JsonLine taskInfo(JsonLine line, TaskAttempt task) {
        return line.put("Stage ID", task.stage())
                .put("Stage Attempt ID", task.stageAttempt())
                .open("Task Info")
                .put("Task ID", task.id())
                .put("Index", task.partition())
                .put("Attempt", task.number())
                .put("Partition ID", task.partition())
                .put("Launch Time", task.launched())
                .put("Executor ID", task.executor())
                .put("Host", UnderWay.Place.of(task.host()).host())
                .put("Locality", "ANY")
                .put("Speculative", task.speculative())
                .put("Getting Result Time", 0);
    }

    private static JsonLine accumulables(JsonLine line, List<Accumulated> accumulators, boolean withUpdates) {
        return line.put(
                "Accumulables",
                accumulators,
                each -> line.put("ID", each.id())
                        .put("Name", each.name())
                        .put("Update", withUpdates ? each.update() : null)
                        .put("Value", each.total())
                        .put("Internal", false)
                        .put("Count Failed Values", false));
    }

    private static JsonLine reason(JsonLine line, Event.TaskEnded end) {
        String reason = requireNonNullElse(end.reason(), "");
        Thrown thrown = end.thrown();
        return switch (end.ending()) {
            case SUCCEEDED -> line.put("Reason", "Success");
            case KILLED ->
                line.put("Reason", "TaskKilled").put("Kill Reason", reason).putNone("Accumulator Updates");
            case EXECUTOR_LOST ->
                line.put("Reason", "ExecutorLostFailure")
                        .put("Executor ID", end.task().executor())
                        .put("Exit Caused By App", false)
                        .put("Loss Reason", reason);
            case FAILED, BLOCKS_UNAVAILABLE ->
                line.put("Reason", "ExceptionFailure")
                        .put("Class Name", thrown == null ? SparkException.class.getName() : thrown.type())
                        .put("Description", thrown == null ? reason : requireNonNullElse(thrown.message(), ""))
                        .putNone("Stack Trace")
                        .put("Full Stack Trace", thrown == null ? reason : thrown.trace())
                        .putNone("Accumulator Updates");
        };
    }

    private static JsonLine metrics(JsonLine line, Metrics metrics) {
        return line.put("Executor Deserialize Time", metrics.millis(Metric.DESERIALIZE_NANOS))
                .put("Executor Deserialize CPU Time", 0)
                .put("Executor Run Time", metrics.millis(Metric.RUN_NANOS))
                .put("Executor CPU Time", metrics.get(Metric.CPU_NANOS))
                .put("Peak Execution Memory", metrics.get(Metric.PEAK_MEMORY_BYTES))
                .put("Result Size", metrics.get(Metric.RESULT_BYTES))
                .put("JVM GC Time", metrics.get(Metric.GC_MILLIS))
                .put("Result Serialization Time", 0)
                .put("Memory Bytes Spilled", metrics.get(Metric.MEMORY_SPILLED_BYTES))
                .put("Disk Bytes Spilled", metrics.get(Metric.DISK_SPILLED_BYTES))
                .open("Shuffle Read Metrics")
                .put("Remote Blocks Fetched", metrics.get(Metric.SHUFFLE_READ_BLOCKS))
                .put("Local Blocks Fetched", 0)
                .put("Fetch Wait Time", metrics.millis(Metric.FETCH_WAIT_NANOS))
                .put("Remote Bytes Read", metrics.get(Metric.SHUFFLE_READ_BYTES))
                .put("Remote Bytes Read To Disk", 0)
                .put("Local Bytes Read", 0)
                .put("Total Records Read", metrics.get(Metric.SHUFFLE_READ_RECORDS))
                .close()
                .open("Shuffle Write Metrics")
                .put("Shuffle Bytes Written", metrics.get(Metric.SHUFFLE_WRITE_BYTES))
                .put("Shuffle Write Time", metrics.get(Metric.SHUFFLE_WRITE_NANOS))
                .put("Shuffle Records Written", metrics.get(Metric.SHUFFLE_WRITE_RECORDS))
                .close()
                .open("Input Metrics")
                .put("Bytes Read", metrics.get(Metric.INPUT_BYTES))
                .put("Records Read", metrics.get(Metric.INPUT_RECORDS))
                .close()
                .open("Output Metrics")
                .put("Bytes Written", metrics.get(Metric.OUTPUT_BYTES))
                .put("Records Written", metrics.get(Metric.OUTPUT_RECORDS))
                .close()
                .putNone("Updated Blocks");
    }
}

package dev.iskra.catalogservice.api;

import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of Spark's task metrics, with its name in a stage, in a task's metrics and in a summary. Null is for where it does not show.
 *
 * @param metric null for what Iskra's tasks have none of
 * @param unit how many of the metric's units make one of Spark's
 */
record Figure(
        @Nullable String inStage,
        @Nullable String inTask,
        @Nullable String inSummary,
        @Nullable Metric metric,
        long unit) {
    private static final long NANOS_PER_MILLI = 1_000_000;

    static final List<Figure> ALL = List.of(
            named("executorDeserializeTime", Metric.DESERIALIZE_NANOS, NANOS_PER_MILLI),
            named("executorDeserializeCpuTime", null, 1),
            named("executorRunTime", Metric.RUN_NANOS, NANOS_PER_MILLI),
            named("executorCpuTime", Metric.CPU_NANOS, 1),
            named("resultSize", Metric.RESULT_BYTES, 1),
            named("jvmGcTime", Metric.GC_MILLIS, 1),
            named("resultSerializationTime", null, 1),
            named("memoryBytesSpilled", Metric.MEMORY_SPILLED_BYTES, 1),
            named("diskBytesSpilled", Metric.DISK_SPILLED_BYTES, 1),
            named("peakExecutionMemory", Metric.PEAK_MEMORY_BYTES, 1),
            new Figure("inputBytes", "inputMetrics.bytesRead", "inputMetrics.bytesRead", Metric.INPUT_BYTES, 1),
            new Figure("inputRecords", "inputMetrics.recordsRead", "inputMetrics.recordsRead", Metric.INPUT_RECORDS, 1),
            new Figure(
                    "outputBytes", "outputMetrics.bytesWritten", "outputMetrics.bytesWritten", Metric.OUTPUT_BYTES, 1),
            new Figure(
                    "outputRecords",
                    "outputMetrics.recordsWritten",
                    "outputMetrics.recordsWritten",
                    Metric.OUTPUT_RECORDS,
                    1),
            new Figure(
                    "shuffleRemoteBlocksFetched",
                    "shuffleReadMetrics.remoteBlocksFetched",
                    "shuffleReadMetrics.remoteBlocksFetched",
                    Metric.SHUFFLE_READ_BLOCKS,
                    1),
            new Figure(
                    "shuffleLocalBlocksFetched",
                    "shuffleReadMetrics.localBlocksFetched",
                    "shuffleReadMetrics.localBlocksFetched",
                    null,
                    1),
            new Figure(
                    "shuffleFetchWaitTime",
                    "shuffleReadMetrics.fetchWaitTime",
                    "shuffleReadMetrics.fetchWaitTime",
                    Metric.FETCH_WAIT_NANOS,
                    NANOS_PER_MILLI),
            new Figure(
                    "shuffleRemoteBytesRead",
                    "shuffleReadMetrics.remoteBytesRead",
                    "shuffleReadMetrics.remoteBytesRead",
                    Metric.SHUFFLE_READ_BYTES,
                    1),
            new Figure(
                    "shuffleRemoteBytesReadToDisk",
                    "shuffleReadMetrics.remoteBytesReadToDisk",
                    "shuffleReadMetrics.remoteBytesReadToDisk",
                    null,
                    1),
            new Figure("shuffleLocalBytesRead", "shuffleReadMetrics.localBytesRead", null, null, 1),
            new Figure("shuffleReadBytes", null, "shuffleReadMetrics.readBytes", Metric.SHUFFLE_READ_BYTES, 1),
            new Figure(
                    "shuffleReadRecords",
                    "shuffleReadMetrics.recordsRead",
                    "shuffleReadMetrics.readRecords",
                    Metric.SHUFFLE_READ_RECORDS,
                    1),
            new Figure(null, null, "shuffleReadMetrics.totalBlocksFetched", Metric.SHUFFLE_READ_BLOCKS, 1),
            new Figure(
                    "shuffleWriteBytes",
                    "shuffleWriteMetrics.bytesWritten",
                    "shuffleWriteMetrics.writeBytes",
                    Metric.SHUFFLE_WRITE_BYTES,
                    1),
            new Figure(
                    "shuffleWriteTime",
                    "shuffleWriteMetrics.writeTime",
                    "shuffleWriteMetrics.writeTime",
                    Metric.SHUFFLE_WRITE_NANOS,
                    1),
            new Figure(
                    "shuffleWriteRecords",
                    "shuffleWriteMetrics.recordsWritten",
                    "shuffleWriteMetrics.writeRecords",
                    Metric.SHUFFLE_WRITE_RECORDS,
                    1));

    long of(Measures measures) {
        return metric == null ? 0 : measures.get(metric) / unit;
    }

    private static Figure named(String everywhere, @Nullable Metric metric, long unit) {
        return new Figure(everywhere, everywhere, everywhere, metric, unit);
    }
}

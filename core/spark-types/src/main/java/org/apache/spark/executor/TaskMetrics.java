package org.apache.spark.executor;

import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import java.io.Serializable;

/** What is measured of a task, or of a stage's tasks together. In a running task it counts on, but has no times yet. */
@SuppressWarnings("serial") // Serializable only because Spark's type is.
public class TaskMetrics implements Serializable {
    private final Measures measures;

    public TaskMetrics(Measures measures) {
        this.measures = measures;
    }

    public long executorDeserializeTime() {
        return measures.millis(Metric.DESERIALIZE_NANOS);
    }

    public long executorDeserializeCpuTime() {
        return 0;
    }

    public long executorRunTime() {
        return measures.millis(Metric.RUN_NANOS);
    }

    public long executorCpuTime() {
        return measures.get(Metric.CPU_NANOS);
    }

    public long resultSize() {
        return measures.get(Metric.RESULT_BYTES);
    }

    public long jvmGCTime() {
        return measures.get(Metric.GC_MILLIS);
    }

    public long resultSerializationTime() {
        return 0;
    }

    public long memoryBytesSpilled() {
        return measures.get(Metric.MEMORY_SPILLED_BYTES);
    }

    public long diskBytesSpilled() {
        return measures.get(Metric.DISK_SPILLED_BYTES);
    }

    public long peakExecutionMemory() {
        return measures.get(Metric.PEAK_MEMORY_BYTES);
    }

    public long peakOnHeapExecutionMemory() {
        return peakExecutionMemory();
    }

    public long peakOffHeapExecutionMemory() {
        return 0;
    }

    public InputMetrics inputMetrics() {
        return new InputMetrics(measures);
    }

    public OutputMetrics outputMetrics() {
        return new OutputMetrics(measures);
    }

    public ShuffleReadMetrics shuffleReadMetrics() {
        return new ShuffleReadMetrics(measures);
    }

    public ShuffleWriteMetrics shuffleWriteMetrics() {
        return new ShuffleWriteMetrics(measures);
    }
}

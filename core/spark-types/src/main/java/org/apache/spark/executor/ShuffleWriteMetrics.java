package org.apache.spark.executor;

import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import java.io.Serializable;

/** What a task has written to a shuffle. The time is in nanoseconds. */
@SuppressWarnings("serial") // Serializable only because Spark's type is.
public class ShuffleWriteMetrics implements Serializable {
    private final Measures measures;

    ShuffleWriteMetrics(Measures measures) {
        this.measures = measures;
    }

    public long bytesWritten() {
        return measures.get(Metric.SHUFFLE_WRITE_BYTES);
    }

    public long recordsWritten() {
        return measures.get(Metric.SHUFFLE_WRITE_RECORDS);
    }

    public long writeTime() {
        return measures.get(Metric.SHUFFLE_WRITE_NANOS);
    }
}

package org.apache.spark.executor;

import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import java.io.Serializable;

/** What a task has saved. */
@SuppressWarnings("serial") // Serializable only because Spark's type is.
public class OutputMetrics implements Serializable {
    private final Measures measures;

    OutputMetrics(Measures measures) {
        this.measures = measures;
    }

    public long bytesWritten() {
        return measures.get(Metric.OUTPUT_BYTES);
    }

    public long recordsWritten() {
        return measures.get(Metric.OUTPUT_RECORDS);
    }
}

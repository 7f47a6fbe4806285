package org.apache.spark.executor;

import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import java.io.Serializable;

/** What a task has read from files and from the cache. */
@SuppressWarnings("serial") // Serializable only because Spark's type is.
public class InputMetrics implements Serializable {
    private final Measures measures;

    InputMetrics(Measures measures) {
        this.measures = measures;
    }

    public long bytesRead() {
        return measures.get(Metric.INPUT_BYTES);
    }

    public long recordsRead() {
        return measures.get(Metric.INPUT_RECORDS);
    }
}

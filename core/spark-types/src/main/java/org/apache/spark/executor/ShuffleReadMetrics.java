package org.apache.spark.executor;

import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import java.io.Serializable;

/** What a task has read from shuffles. All of it counts as remote, since no executor keeps shuffle output. */
@SuppressWarnings("serial") // Serializable only because Spark's type is.
public class ShuffleReadMetrics implements Serializable {
    private final Measures measures;

    ShuffleReadMetrics(Measures measures) {
        this.measures = measures;
    }

    public long totalBytesRead() {
        return measures.get(Metric.SHUFFLE_READ_BYTES);
    }

    public long totalBlocksFetched() {
        return measures.get(Metric.SHUFFLE_READ_BLOCKS);
    }

    public long recordsRead() {
        return measures.get(Metric.SHUFFLE_READ_RECORDS);
    }

    public long fetchWaitTime() {
        return measures.millis(Metric.FETCH_WAIT_NANOS);
    }

    public long remoteBytesRead() {
        return totalBytesRead();
    }

    public long remoteBlocksFetched() {
        return totalBlocksFetched();
    }

    public long remoteBytesReadToDisk() {
        return 0;
    }

    public long localBytesRead() {
        return 0;
    }

    public long localBlocksFetched() {
        return 0;
    }
}

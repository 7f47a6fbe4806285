package org.apache.spark.executor;

import java.io.Serializable;

/** A process's peaks during a task. Iskra's executors are shared and do not measure them, so none is set. */
public class ExecutorMetrics implements Serializable {
    private static final long serialVersionUID = 1;

    public boolean isSet() {
        return false;
    }

    public long getMetricValue(String metric) {
        return 0;
    }
}

package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import org.apache.spark.scheduler.cluster.ExecutorInfo;

/** An executor can take the application's tasks. */
public record SparkListenerExecutorAdded(long time, String executorId, ExecutorInfo executorInfo)
        implements SparkListenerEvent, CaseClass {}

package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** An executor has left, or is lost. */
public record SparkListenerExecutorRemoved(long time, String executorId, String reason)
        implements SparkListenerEvent, CaseClass {}

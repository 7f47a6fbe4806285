package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerExecutorExcluded(long time, String executorId, int taskFailures)
        implements SparkListenerEvent, CaseClass {}

package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerExecutorBlacklisted(long time, String executorId, int taskFailures)
        implements SparkListenerEvent, CaseClass {}

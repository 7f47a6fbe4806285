package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerExecutorUnexcluded(long time, String executorId) implements SparkListenerEvent, CaseClass {}

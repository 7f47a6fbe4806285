package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerExecutorExcludedForStage(
        long time, String executorId, int taskFailures, int stageId, int stageAttemptId)
        implements SparkListenerEvent, CaseClass {}

package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerNodeExcludedForStage(
        long time, String hostId, int executorFailures, int stageId, int stageAttemptId)
        implements SparkListenerEvent, CaseClass {}

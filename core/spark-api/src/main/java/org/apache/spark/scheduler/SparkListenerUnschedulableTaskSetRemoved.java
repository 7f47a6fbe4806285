package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerUnschedulableTaskSetRemoved(int stageId, int stageAttemptId)
        implements SparkListenerEvent, CaseClass {}

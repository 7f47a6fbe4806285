package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerUnschedulableTaskSetAdded(int stageId, int stageAttemptId)
        implements SparkListenerEvent, CaseClass {}

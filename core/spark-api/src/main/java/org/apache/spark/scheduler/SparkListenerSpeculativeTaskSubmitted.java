package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** A slow task gets a second attempt. */
public record SparkListenerSpeculativeTaskSubmitted(int stageId, int stageAttemptId)
        implements SparkListenerEvent, CaseClass {}

package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** A task has been sent to an executor. */
public record SparkListenerTaskStart(int stageId, int stageAttemptId, TaskInfo taskInfo)
        implements SparkListenerEvent, CaseClass {}

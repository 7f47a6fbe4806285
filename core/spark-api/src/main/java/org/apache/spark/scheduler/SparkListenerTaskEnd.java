package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import org.apache.spark.TaskEndReason;
import org.apache.spark.executor.ExecutorMetrics;
import org.apache.spark.executor.TaskMetrics;

/** A task's attempt has ended, in any way. */
public record SparkListenerTaskEnd(
        int stageId,
        int stageAttemptId,
        String taskType,
        TaskEndReason reason,
        TaskInfo taskInfo,
        ExecutorMetrics taskExecutorMetrics,
        TaskMetrics taskMetrics)
        implements SparkListenerEvent, CaseClass {}

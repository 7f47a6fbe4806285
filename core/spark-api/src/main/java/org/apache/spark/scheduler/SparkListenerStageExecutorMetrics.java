package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import org.apache.spark.executor.ExecutorMetrics;

/** Iskra never posts it. */
public record SparkListenerStageExecutorMetrics(
        String execId, int stageId, int stageAttemptId, ExecutorMetrics executorMetrics)
        implements SparkListenerEvent, CaseClass {}

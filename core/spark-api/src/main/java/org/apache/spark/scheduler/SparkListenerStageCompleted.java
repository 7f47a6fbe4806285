package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** A stage has succeeded or failed. */
public record SparkListenerStageCompleted(StageInfo stageInfo) implements SparkListenerEvent, CaseClass {}

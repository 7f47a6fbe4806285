package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerTaskGettingResult(TaskInfo taskInfo) implements SparkListenerEvent, CaseClass {}

package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** A job has succeeded or failed. */
public record SparkListenerJobEnd(int jobId, long time, JobResult jobResult) implements SparkListenerEvent, CaseClass {}

package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** The exception has the message of the one that the action throws. */
public record JobFailed(Exception exception) implements JobResult, CaseClass {}

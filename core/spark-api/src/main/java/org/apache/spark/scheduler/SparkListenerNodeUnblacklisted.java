package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerNodeUnblacklisted(long time, String hostId) implements SparkListenerEvent, CaseClass {}

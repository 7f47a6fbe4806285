package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerNodeUnexcluded(long time, String hostId) implements SparkListenerEvent, CaseClass {}

package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerNodeExcluded(long time, String hostId, int executorFailures)
        implements SparkListenerEvent, CaseClass {}

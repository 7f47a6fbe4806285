package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Iskra never posts it. */
public record SparkListenerNodeBlacklisted(long time, String hostId, int executorFailures)
        implements SparkListenerEvent, CaseClass {}

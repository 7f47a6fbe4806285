package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import scala.Option;

/** Only the listeners of {@code spark.extraListeners} are there in time for it. */
public record SparkListenerApplicationStart(
        String appName,
        Option<String> appId,
        long time,
        String sparkUser,
        Option<String> appAttemptId,
        Option<scala.collection.Map<String, String>> driverLogs,
        Option<scala.collection.Map<String, String>> driverAttributes)
        implements SparkListenerEvent, CaseClass {}

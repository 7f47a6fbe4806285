package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import scala.Option;

/** The last event. */
public record SparkListenerApplicationEnd(long time, Option<Object> exitCode)
        implements SparkListenerEvent, CaseClass {}

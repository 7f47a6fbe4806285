package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import scala.Tuple2;

/** The driver's JVM and settings, without secrets. */
public record SparkListenerEnvironmentUpdate(
        scala.collection.Map<String, scala.collection.Seq<Tuple2<String, String>>> environmentDetails)
        implements SparkListenerEvent, CaseClass {}

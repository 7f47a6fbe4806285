package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** An RDD's partitions have been dropped from the cache. */
public record SparkListenerUnpersistRDD(int rddId) implements SparkListenerEvent, CaseClass {}

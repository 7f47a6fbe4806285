package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;
import org.apache.spark.executor.ExecutorMetrics;
import scala.Tuple2;
import scala.Tuple4;
import scala.collection.immutable.Seq;

/** Iskra never posts it. */
public record SparkListenerExecutorMetricsUpdate(
        String execId,
        Seq<Tuple4<Object, Object, Object, Seq<AccumulableInfo>>> accumUpdates,
        scala.collection.Map<Tuple2<Object, Object>, ExecutorMetrics> executorUpdates)
        implements SparkListenerEvent, CaseClass {}

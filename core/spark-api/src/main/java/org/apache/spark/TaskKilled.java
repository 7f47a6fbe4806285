package org.apache.spark;

import dev.iskra.engine.CaseClass;
import org.apache.spark.scheduler.AccumulableInfo;
import org.apache.spark.util.AccumulatorV2;
import scala.collection.immutable.Seq;

/** The task was stopped, through no fault of its own. */
public record TaskKilled(
        String reason, Seq<AccumulableInfo> accumUpdates, Seq<AccumulatorV2<?, ?>> accums, Seq<Object> metricPeaks)
        implements TaskFailedReason, CaseClass {
    @Override
    public String toErrorString() {
        return "TaskKilled (" + reason + ")";
    }

    @Override
    public boolean countTowardsTaskFailures() {
        return false;
    }
}

package org.apache.spark;

import dev.iskra.engine.CaseClass;
import scala.Option;

/** The task's executor died or left under it. */
public record ExecutorLostFailure(String execId, boolean exitCausedByApp, Option<String> reason)
        implements TaskFailedReason, CaseClass {
    @Override
    public String toErrorString() {
        return "ExecutorLostFailure (executor " + execId + ")" + (reason.isDefined() ? ": " + reason.get() : "");
    }

    @Override
    public boolean countTowardsTaskFailures() {
        return exitCausedByApp;
    }
}

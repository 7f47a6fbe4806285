package org.apache.spark;

import org.apache.spark.scheduler.SparkListenerApplicationEnd;
import org.apache.spark.scheduler.SparkListenerApplicationStart;
import org.apache.spark.scheduler.SparkListenerBlockManagerAdded;
import org.apache.spark.scheduler.SparkListenerBlockManagerRemoved;
import org.apache.spark.scheduler.SparkListenerBlockUpdated;
import org.apache.spark.scheduler.SparkListenerEnvironmentUpdate;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerExecutorBlacklisted;
import org.apache.spark.scheduler.SparkListenerExecutorBlacklistedForStage;
import org.apache.spark.scheduler.SparkListenerExecutorExcluded;
import org.apache.spark.scheduler.SparkListenerExecutorExcludedForStage;
import org.apache.spark.scheduler.SparkListenerExecutorMetricsUpdate;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerExecutorUnblacklisted;
import org.apache.spark.scheduler.SparkListenerExecutorUnexcluded;
import org.apache.spark.scheduler.SparkListenerInterface;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerNodeBlacklisted;
import org.apache.spark.scheduler.SparkListenerNodeBlacklistedForStage;
import org.apache.spark.scheduler.SparkListenerNodeExcluded;
import org.apache.spark.scheduler.SparkListenerNodeExcludedForStage;
import org.apache.spark.scheduler.SparkListenerNodeUnblacklisted;
import org.apache.spark.scheduler.SparkListenerNodeUnexcluded;
import org.apache.spark.scheduler.SparkListenerResourceProfileAdded;
import org.apache.spark.scheduler.SparkListenerSpeculativeTaskSubmitted;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerStageExecutorMetrics;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskGettingResult;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.apache.spark.scheduler.SparkListenerUnpersistRDD;
import org.apache.spark.scheduler.SparkListenerUnschedulableTaskSetAdded;
import org.apache.spark.scheduler.SparkListenerUnschedulableTaskSetRemoved;

/** A listener that gets every event through one method. */
public class SparkFirehoseListener implements SparkListenerInterface {
    public void onEvent(SparkListenerEvent event) {}

    @Override
    public final void onStageCompleted(SparkListenerStageCompleted event) {
        onEvent(event);
    }

    @Override
    public final void onStageSubmitted(SparkListenerStageSubmitted event) {
        onEvent(event);
    }

    @Override
    public final void onTaskStart(SparkListenerTaskStart event) {
        onEvent(event);
    }

    @Override
    public final void onTaskGettingResult(SparkListenerTaskGettingResult event) {
        onEvent(event);
    }

    @Override
    public final void onTaskEnd(SparkListenerTaskEnd event) {
        onEvent(event);
    }

    @Override
    public final void onJobStart(SparkListenerJobStart event) {
        onEvent(event);
    }

    @Override
    public final void onJobEnd(SparkListenerJobEnd event) {
        onEvent(event);
    }

    @Override
    public final void onEnvironmentUpdate(SparkListenerEnvironmentUpdate event) {
        onEvent(event);
    }

    @Override
    public final void onBlockManagerAdded(SparkListenerBlockManagerAdded event) {
        onEvent(event);
    }

    @Override
    public final void onBlockManagerRemoved(SparkListenerBlockManagerRemoved event) {
        onEvent(event);
    }

    @Override
    public final void onUnpersistRDD(SparkListenerUnpersistRDD event) {
        onEvent(event);
    }

    @Override
    public final void onApplicationStart(SparkListenerApplicationStart event) {
        onEvent(event);
    }

    @Override
    public final void onApplicationEnd(SparkListenerApplicationEnd event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorMetricsUpdate(SparkListenerExecutorMetricsUpdate event) {
        onEvent(event);
    }

    @Override
    public final void onStageExecutorMetrics(SparkListenerStageExecutorMetrics event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorAdded(SparkListenerExecutorAdded event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorRemoved(SparkListenerExecutorRemoved event) {
        onEvent(event);
    }

    @Override
    public final void onUnschedulableTaskSetAdded(SparkListenerUnschedulableTaskSetAdded event) {
        onEvent(event);
    }

    @Override
    public final void onUnschedulableTaskSetRemoved(SparkListenerUnschedulableTaskSetRemoved event) {
        onEvent(event);
    }

    @Override
    public final void onBlockUpdated(SparkListenerBlockUpdated event) {
        onEvent(event);
    }

    @Override
    public final void onSpeculativeTaskSubmitted(SparkListenerSpeculativeTaskSubmitted event) {
        onEvent(event);
    }

    @Override
    public final void onResourceProfileAdded(SparkListenerResourceProfileAdded event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorBlacklisted(SparkListenerExecutorBlacklisted event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorBlacklistedForStage(SparkListenerExecutorBlacklistedForStage event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorUnblacklisted(SparkListenerExecutorUnblacklisted event) {
        onEvent(event);
    }

    @Override
    public final void onNodeBlacklisted(SparkListenerNodeBlacklisted event) {
        onEvent(event);
    }

    @Override
    public final void onNodeBlacklistedForStage(SparkListenerNodeBlacklistedForStage event) {
        onEvent(event);
    }

    @Override
    public final void onNodeUnblacklisted(SparkListenerNodeUnblacklisted event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorExcluded(SparkListenerExecutorExcluded event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorExcludedForStage(SparkListenerExecutorExcludedForStage event) {
        onEvent(event);
    }

    @Override
    public final void onExecutorUnexcluded(SparkListenerExecutorUnexcluded event) {
        onEvent(event);
    }

    @Override
    public final void onNodeExcluded(SparkListenerNodeExcluded event) {
        onEvent(event);
    }

    @Override
    public final void onNodeExcludedForStage(SparkListenerNodeExcludedForStage event) {
        onEvent(event);
    }

    @Override
    public final void onNodeUnexcluded(SparkListenerNodeUnexcluded event) {
        onEvent(event);
    }

    @Override
    public final void onOtherEvent(SparkListenerEvent event) {
        onEvent(event);
    }
}

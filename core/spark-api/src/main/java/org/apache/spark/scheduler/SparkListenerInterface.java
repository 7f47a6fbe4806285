package org.apache.spark.scheduler;

/** A method for each kind of event. All listeners are called on one thread, for which no job waits. */
public interface SparkListenerInterface {
    void onStageCompleted(SparkListenerStageCompleted event);

    void onStageSubmitted(SparkListenerStageSubmitted event);

    void onTaskStart(SparkListenerTaskStart event);

    void onTaskGettingResult(SparkListenerTaskGettingResult event);

    void onTaskEnd(SparkListenerTaskEnd event);

    void onJobStart(SparkListenerJobStart event);

    void onJobEnd(SparkListenerJobEnd event);

    void onEnvironmentUpdate(SparkListenerEnvironmentUpdate event);

    void onBlockManagerAdded(SparkListenerBlockManagerAdded event);

    void onBlockManagerRemoved(SparkListenerBlockManagerRemoved event);

    void onUnpersistRDD(SparkListenerUnpersistRDD event);

    void onApplicationStart(SparkListenerApplicationStart event);

    void onApplicationEnd(SparkListenerApplicationEnd event);

    void onExecutorMetricsUpdate(SparkListenerExecutorMetricsUpdate event);

    void onStageExecutorMetrics(SparkListenerStageExecutorMetrics event);

    void onExecutorAdded(SparkListenerExecutorAdded event);

    void onExecutorRemoved(SparkListenerExecutorRemoved event);

    void onUnschedulableTaskSetAdded(SparkListenerUnschedulableTaskSetAdded event);

    void onUnschedulableTaskSetRemoved(SparkListenerUnschedulableTaskSetRemoved event);

    void onBlockUpdated(SparkListenerBlockUpdated event);

    void onSpeculativeTaskSubmitted(SparkListenerSpeculativeTaskSubmitted event);

    void onResourceProfileAdded(SparkListenerResourceProfileAdded event);

    void onExecutorBlacklisted(SparkListenerExecutorBlacklisted event);

    void onExecutorBlacklistedForStage(SparkListenerExecutorBlacklistedForStage event);

    void onExecutorUnblacklisted(SparkListenerExecutorUnblacklisted event);

    void onNodeBlacklisted(SparkListenerNodeBlacklisted event);

    void onNodeBlacklistedForStage(SparkListenerNodeBlacklistedForStage event);

    void onNodeUnblacklisted(SparkListenerNodeUnblacklisted event);

    void onExecutorExcluded(SparkListenerExecutorExcluded event);

    void onExecutorExcludedForStage(SparkListenerExecutorExcludedForStage event);

    void onExecutorUnexcluded(SparkListenerExecutorUnexcluded event);

    void onNodeExcluded(SparkListenerNodeExcluded event);

    void onNodeExcludedForStage(SparkListenerNodeExcludedForStage event);

    void onNodeUnexcluded(SparkListenerNodeUnexcluded event);

    void onOtherEvent(SparkListenerEvent event);
}

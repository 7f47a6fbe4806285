package org.apache.spark.api.java;

import org.apache.spark.SparkContext;
import org.apache.spark.SparkExecutorInfo;
import org.apache.spark.SparkJobInfo;
import org.apache.spark.SparkStageInfo;
import org.apache.spark.SparkStatusTracker;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** {@link SparkStatusTracker} for Java: what is not known is null. */
public class JavaSparkStatusTracker {
    private final SparkStatusTracker tracker;

    public JavaSparkStatusTracker(SparkContext context) {
        tracker = context.statusTracker();
    }

    public int[] getJobIdsForGroup(@Nullable String group) {
        return tracker.getJobIdsForGroup(group);
    }

    public int[] getActiveStageIds() {
        return tracker.getActiveStageIds();
    }

    public int[] getActiveJobIds() {
        return tracker.getActiveJobIds();
    }

    public @Nullable SparkJobInfo getJobInfo(int id) {
        return orNull(tracker.getJobInfo(id));
    }

    public @Nullable SparkStageInfo getStageInfo(int id) {
        return orNull(tracker.getStageInfo(id));
    }

    public SparkExecutorInfo[] getExecutorInfos() {
        return tracker.getExecutorInfos();
    }

    private static <T> @Nullable T orNull(Option<T> option) {
        return option.isDefined() ? option.get() : null;
    }
}

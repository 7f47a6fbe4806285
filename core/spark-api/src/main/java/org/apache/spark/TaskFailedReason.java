package org.apache.spark;

/** Any end but success. */
public interface TaskFailedReason extends TaskEndReason {
    String toErrorString();

    default boolean countTowardsTaskFailures() {
        return true;
    }
}

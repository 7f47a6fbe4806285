package org.apache.spark;

import java.io.Serializable;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.spark.util.TaskFailureListener;
import org.jspecify.annotations.Nullable;

/** What a task's code can learn about the attempt that runs it. */
public abstract class TaskContext implements Serializable {
    private static final long serialVersionUID = 1;
    private static final ThreadLocal<@Nullable TaskContext> CURRENT = new ThreadLocal<>();

    /** Null outside a task's own thread. */
    public static @Nullable TaskContext get() {
        return CURRENT.get();
    }

    /** Zero outside a task. */
    public static int getPartitionId() {
        TaskContext current = get();
        return current == null ? 0 : current.partitionId();
    }

    protected static void setCurrent(@Nullable TaskContext context) {
        CURRENT.set(context);
    }

    public abstract int stageId();

    public abstract int partitionId();

    public abstract int numPartitions();

    /** How often this task has failed before. */
    public abstract int attemptNumber();

    public abstract long taskAttemptId();

    public abstract boolean isCompleted();

    public abstract boolean isFailed();

    public abstract boolean isInterrupted();

    public abstract @Nullable String getLocalProperty(String key);

    /** Listeners run last added first. One that is added after the end runs at once. */
    public abstract TaskContext addTaskCompletionListener(TaskCompletionListener listener);

    public abstract TaskContext addTaskFailureListener(TaskFailureListener listener);

    public abstract void registerAccumulator(AccumulatorV2<?, ?> accumulator);
}

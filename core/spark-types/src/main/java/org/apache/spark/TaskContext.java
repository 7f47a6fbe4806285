package org.apache.spark;

import java.io.Serializable;
import java.util.Map;
import java.util.Properties;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.resource.ResourceInformation;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.spark.util.TaskFailureListener;
import org.apache.spark.util.TaskInterruptListener;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Function1;
import scala.Function2;
import scala.Option;
import scala.math.BigDecimal;
import scala.runtime.BoxedUnit;

/** What a task's code can learn about the attempt that runs it. */
public abstract class TaskContext implements Serializable {
    private static final long serialVersionUID = 1;
    private static final String KILLED = "killed by the scheduler";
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

    /** Lets a thread that a task has started act as that task. */
    public static <T extends @Nullable Object> T withTaskContext(TaskContext context, Function0<T> work) {
        TaskContext before = get();
        setCurrent(context);
        try {
            return work.apply();
        } finally {
            setCurrent(before);
        }
    }

    protected static void setCurrent(@Nullable TaskContext context) {
        CURRENT.set(context);
    }

    public abstract int stageId();

    /** Always zero: a stage is never run anew as a whole, only its tasks are. */
    public int stageAttemptNumber() {
        return 0;
    }

    public abstract int partitionId();

    public abstract int numPartitions();

    /** How often this task has failed before. */
    public abstract int attemptNumber();

    public abstract long taskAttemptId();

    public abstract boolean isCompleted();

    public abstract boolean isFailed();

    public abstract boolean isInterrupted();

    public Option<String> getKillReason() {
        return isInterrupted() ? Option.apply(KILLED) : Option.empty();
    }

    public void killTaskIfInterrupted() {
        if (isInterrupted()) {
            throw new TaskKilledException(KILLED);
        }
    }

    public int cpus() {
        return 1;
    }

    public BigDecimal cpuAmount() {
        return BigDecimal.decimal((long) cpus());
    }

    /** Tasks are given no devices. */
    public Map<String, ResourceInformation> resourcesJMap() {
        return Map.of();
    }

    public scala.collection.immutable.Map<String, ResourceInformation> resources() {
        return scala.collection.immutable.Map$.MODULE$.empty();
    }

    public abstract @Nullable String getLocalProperty(String key);

    public abstract Properties getLocalProperties();

    /** Listeners run last added first. One that is added after the end runs at once. */
    public abstract TaskContext addTaskCompletionListener(TaskCompletionListener listener);

    public <U> TaskContext addTaskCompletionListener(Function1<TaskContext, U> function) {
        TaskCompletionListener listener = function::apply;
        return addTaskCompletionListener(listener);
    }

    public abstract TaskContext addTaskFailureListener(TaskFailureListener listener);

    public TaskContext addTaskFailureListener(Function2<TaskContext, Throwable, BoxedUnit> function) {
        TaskFailureListener listener = function::apply;
        return addTaskFailureListener(listener);
    }

    /** It runs on a thread of its own, or at once if the task has been killed already. */
    public abstract TaskContext addTaskInterruptListener(TaskInterruptListener listener);

    public TaskContext addTaskInterruptListener(Function2<TaskContext, String, BoxedUnit> function) {
        TaskInterruptListener listener = function::apply;
        return addTaskInterruptListener(listener);
    }

    public abstract TaskMetrics taskMetrics();

    public abstract void registerAccumulator(AccumulatorV2<?, ?> accumulator);

    /** Iskra's own: the registered accumulator with this id, if the task has it. */
    public @Nullable AccumulatorV2<?, ?> iskraAccumulator(long id) {
        return null;
    }
}

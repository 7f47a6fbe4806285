package dev.iskra.engine.task;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.TaskMeter;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.TaskContext;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.spark.util.TaskFailureListener;
import org.apache.spark.util.TaskInterruptListener;
import org.jspecify.annotations.Nullable;

/** One attempt as its code sees it, with the listeners and accumulators that the code brings. */
@SuppressWarnings("serial") // Serializable only because Spark's type is.
final class AttemptContext extends TaskContext {
    private final Order.Launch launch;
    private final StageRun run;
    private final AtomicBoolean killed;
    private final TaskMeter meter;
    private final List<TaskCompletionListener> completionListeners = new ArrayList<>();
    private final List<TaskFailureListener> failureListeners = new ArrayList<>();
    private final List<TaskInterruptListener> interruptListeners = new ArrayList<>();
    private final List<AccumulatorV2<?, ?>> accumulators = new ArrayList<>();
    private volatile @Nullable Throwable failure;
    private volatile boolean completed;
    private boolean listenersDone;

    AttemptContext(Order.Launch launch, StageRun run, AtomicBoolean killed, TaskMeter meter) {
        this.meter = meter;
        this.launch = launch;
        this.run = run;
        this.killed = killed;
    }

    /** Runs the work and then the listeners. Throws what failed first, with any later failures suppressed. */
    Outcome run(Callable<Outcome> work) throws Throwable {
        Outcome outcome = null;
        setCurrent(this);
        try {
            try {
                outcome = work.call();
            } catch (Throwable thrown) {
                fail(thrown);
            }
            complete();
        } finally {
            setCurrent(null);
        }
        Throwable failed = failure;
        if (failed != null) {
            throw failed;
        }
        return requireNonNull(outcome);
    }

    synchronized List<AccumulatorV2<?, ?>> accumulators() {
        return List.copyOf(accumulators);
    }

    synchronized boolean hasAccumulators() {
        return !accumulators.isEmpty();
    }

    /** One record: the list of the task's accumulators. It holds no lock meanwhile, or a kill would wait for the upload. */
    Payload writeUpdates(ApplicationRuntime runtime, BlockRef overflow) throws IOException {
        return runtime.writeSerialized(new ArrayList<>(accumulators()), overflow);
    }

    @Override
    public synchronized void registerAccumulator(AccumulatorV2<?, ?> accumulator) {
        accumulators.add(accumulator);
    }

    @Override
    public synchronized @Nullable AccumulatorV2<?, ?> iskraAccumulator(long id) {
        for (AccumulatorV2<?, ?> accumulator : accumulators) {
            if (accumulator.id() == id) {
                return accumulator;
            }
        }
        return null;
    }

    @Override
    public TaskMetrics taskMetrics() {
        return new TaskMetrics(meter);
    }

    @Override
    public int stageId() {
        return run.stage;
    }

    @Override
    public int partitionId() {
        return launch.partition();
    }

    @Override
    public int numPartitions() {
        return run.partitionCount;
    }

    @Override
    public int attemptNumber() {
        return launch.failures();
    }

    @Override
    public long taskAttemptId() {
        return launch.attempt();
    }

    @Override
    public boolean isCompleted() {
        return completed;
    }

    @Override
    public boolean isFailed() {
        return failure != null;
    }

    @Override
    public boolean isInterrupted() {
        return killed.get();
    }

    @Override
    public @Nullable String getLocalProperty(String key) {
        return run.properties.get(key);
    }

    @Override
    public TaskContext addTaskCompletionListener(TaskCompletionListener listener) {
        synchronized (this) {
            if (!listenersDone) {
                completionListeners.add(listener);
                return this;
            }
        }
        listener.onTaskCompletion(this);
        return this;
    }

    @Override
    public TaskContext addTaskFailureListener(TaskFailureListener listener) {
        Throwable failed;
        synchronized (this) {
            failed = failure;
            if (failed == null) {
                failureListeners.add(listener);
                return this;
            }
        }
        listener.onTaskFailure(this, failed);
        return this;
    }

    @Override
    public Properties getLocalProperties() {
        Properties properties = new Properties();
        properties.putAll(run.properties);
        return properties;
    }

    @Override
    public TaskContext addTaskInterruptListener(TaskInterruptListener listener) {
        synchronized (this) {
            if (!killed.get()) {
                interruptListeners.add(listener);
                return this;
            }
        }
        listener.onTaskInterrupted(this, getKillReason().get());
        return this;
    }

    /** Starts the listeners for a kill. Whoever kills a task must not wait for the task's code. */
    synchronized void onKilled() {
        for (TaskInterruptListener listener : interruptListeners) {
            Thread thread = new Thread(
                    () -> listener.onTaskInterrupted(this, getKillReason().get()), "iskra-interrupt");
            thread.setContextClassLoader(listener.getClass().getClassLoader());
            thread.setDaemon(true);
            thread.start();
        }
        interruptListeners.clear();
    }

    private void complete() {
        completed = true;
        for (TaskCompletionListener next = nextToComplete(); next != null; next = nextToComplete()) {
            try {
                next.onTaskCompletion(this);
            } catch (Throwable thrown) {
                fail(thrown);
            }
        }
    }

    private synchronized @Nullable TaskCompletionListener nextToComplete() {
        listenersDone = completionListeners.isEmpty();
        return listenersDone ? null : completionListeners.remove(completionListeners.size() - 1);
    }

    @SuppressWarnings("ReferenceEquality")
    private void fail(Throwable thrown) {
        synchronized (this) {
            Throwable first = failure;
            if (first != null) {
                if (first != thrown) {
                    first.addSuppressed(thrown);
                }
                return;
            }
            failure = thrown;
        }
        // With the failure set, the list no longer grows.
        for (int i = failureListeners.size() - 1; i >= 0; i--) {
            try {
                failureListeners.get(i).onTaskFailure(this, thrown);
            } catch (Throwable another) {
                fail(another);
            }
        }
    }
}

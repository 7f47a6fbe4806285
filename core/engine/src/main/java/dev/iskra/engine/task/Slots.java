package dev.iskra.engine.task;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Runs so many tasks at a time, in the order of their launch. A task runs on a thread of its own application, so what
 * it leaves in thread locals goes with that.
 */
final class Slots {
    private final Consumer<RunningTask> execution;
    private final Deque<RunningTask> queue = new ArrayDeque<>();
    private final List<RunningTask> running = new ArrayList<>();
    private int free;

    Slots(int count, Consumer<RunningTask> execution) {
        free = count;
        this.execution = execution;
    }

    synchronized void add(RunningTask task) {
        if (task.launch.express() || free > 0) {
            free -= task.launch.express() ? 0 : 1;
            admit(task);
            start(task);
        } else {
            queue.add(task);
        }
    }

    private void start(RunningTask first) {
        first.run.application.threads.execute(() -> {
            for (RunningTask task = first; task != null; task = next(task)) {
                try {
                    execution.accept(task);
                } catch (RuntimeException | Error e) {
                    // Its report may be lost, which the next heartbeat repairs. Its slot must not be.
                    LoggerFactory.getLogger(Slots.class).error("Cannot report on a task", e);
                }
            }
        });
    }

    /** Passes the slot on, and returns the next task if that can have the thread too. */
    @SuppressWarnings("ReferenceEquality")
    private synchronized @Nullable RunningTask next(RunningTask ended) {
        running.remove(ended);
        RunningTask next = ended.launch.express() ? null : queue.poll();
        if (next == null) {
            free += ended.launch.express() ? 0 : 1;
            return null;
        }
        admit(next);
        if (next.run.application == ended.run.application) {
            return next;
        }
        start(next);
        return null;
    }

    @SuppressWarnings("ReferenceEquality")
    private void admit(RunningTask task) {
        for (RunningTask other : running) {
            if (other.run.application != task.run.application && !other.hasEnded()) {
                other.crowded = true;
                task.crowded = true;
            }
        }
        running.add(task);
    }
}

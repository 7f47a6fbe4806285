package dev.iskra.protocol;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the scheduler tells a driver. */
public sealed interface Reply {
    /** {@code slots} is the number of task slots on the platform at that moment. */
    record Opened(int slots) implements Reply {}

    /** Sent once per partition, however many attempts it took. */
    record TaskResult(int job, int partition, Payload result) implements Reply {}

    /** A task's accumulator updates. Sent once per stage and partition, before the end of any job that waits for it. */
    record TaskUpdates(int stage, int partition, Payload updates) implements Reply {}

    record JobEnded(int job, @Nullable Failure failure) implements Reply {}

    /** The job has had no running task for some seconds. */
    record Waiting(int job, String reason) implements Reply {}

    /** A stage has finished, and its output is large enough to be worth freeing soon. */
    record ShuffleWritten(int stage, long bytes) implements Reply {}

    /** One of the application's events. Those of a job come before its {@link JobEnded}. */
    record Told(Event event) implements Reply {}

    /** The stages that are under way, and by executor the number of their tasks that it holds. */
    record Progress(List<OfStage> stages, Map<String, Integer> tasksByExecutor) implements Reply {
        public record OfStage(int stage, int attempt, int activeTasks, int completedTasks, int failedTasks) {}
    }

    record Closed(String reason) implements Reply {}

    /** {@code killed} is false if the application had no such attempt running, or that is committing its output. */
    record AttemptKilled(long attempt, boolean killed) implements Reply {}
}

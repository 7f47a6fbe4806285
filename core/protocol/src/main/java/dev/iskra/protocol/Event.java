package dev.iskra.protocol;

import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.CachedBlock;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.RddOutline;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.events.Thrown;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What listeners learn of an application. An event may be delivered twice. Times are milliseconds since the epoch. */
public sealed interface Event {
    String application();

    long time();

    /** The events that come by the thousand. */
    interface OfTask {
        TaskAttempt task();
    }

    record ApplicationStarted(String application, long time, String name, String user, Surroundings environment)
            implements Event {}

    record ApplicationEnded(String application, long time, String reason) implements Event {}

    /** {@code memoryBytes} is its budget for tasks and the cache, which all applications share. */
    record ExecutorAdded(String application, long time, String executor, String host, int slots, long memoryBytes)
            implements Event {}

    /** What it had cached is gone with it. */
    record ExecutorRemoved(String application, long time, String executor, String reason) implements Event {}

    /** Comes after each of its stages is planned. {@code stages} and {@code tasks} leave out what earlier jobs have computed. */
    record JobStarted(
            String application,
            long time,
            int job,
            String name,
            List<Integer> stages,
            int tasks,
            @Nullable String group,
            @Nullable String description,
            List<String> tags,
            String pool)
            implements Event {}

    /** Comes after the end of each stage that only it needed. */
    record JobEnded(
            String application,
            long time,
            int job,
            @Nullable String failure,
            @Nullable Thrown thrown) implements Event {}

    /**
     * A job needs the stage. It gets a further attempt if one needs it again, after it was dropped or its output lost.
     *
     * @param rdds the last comes first
     */
    record StagePlanned(
            String application,
            long time,
            int stage,
            int attempt,
            String name,
            int tasks,
            boolean writesShuffle,
            int[] parents,
            List<RddOutline> rdds)
            implements Event {}

    /** Its inputs are complete. {@code job} is the first that waits for it. */
    record StageSubmitted(String application, long time, int stage, int attempt, int job) implements Event {}

    /** Comes after the end of each of its tasks. A {@code skipped} one was never submitted. */
    record StageEnded(
            String application,
            long time,
            int stage,
            int attempt,
            boolean skipped,
            @Nullable String failure,
            int completedTasks,
            int failedTasks,
            Metrics metrics,
            List<Accumulated> accumulators)
            implements Event {}

    /** May be left out for a task that ends at once. */
    record TaskStarted(String application, long time, TaskAttempt task) implements Event, OfTask {}

    record TaskEnded(
            String application,
            long time,
            TaskAttempt task,
            TaskEnding ending,
            @Nullable String reason,
            @Nullable Thrown thrown,
            Metrics metrics,
            List<Accumulated> accumulators)
            implements Event, OfTask {}

    record BlocksChanged(String application, long time, String executor, List<CachedBlock> blocks) implements Event {}

    /** All of its blocks are gone. */
    record RddUnpersisted(String application, long time, int rdd) implements Event {}
}

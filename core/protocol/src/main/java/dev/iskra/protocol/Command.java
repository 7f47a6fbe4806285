package dev.iskra.protocol;

import dev.iskra.protocol.events.Surroundings;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a driver asks of the scheduler. */
public sealed interface Command {
    record Open(ApplicationSpec spec, Surroundings environment) implements Command {}

    /** From now on the driver is told of tasks too. */
    record HearOfTasks() implements Command {}

    /** Asks for a {@link Reply.Progress}. */
    record AskProgress() implements Command {}

    /** Declares a stage, after its parents. For a known stage it replaces the code and keeps the output. */
    record DefineStage(StagePlan stage) implements Command {}

    /**
     * Runs partitions {@code from} (inclusive) to {@code to} (exclusive) of a stage that returns results.
     *
     * @param job below zero for Iskra's own jobs (listing, committing), which listeners do not see
     * @param properties the local properties that its tasks see
     * @param rehearsal whether it only looks ahead at what an action will compute again, as a sort's sampling does.
     *     Its last stage then adds nothing to accumulators
     */
    record SubmitJob(int job, StagePlan stage, int from, int to, Map<String, String> properties, boolean rehearsal)
            implements Command {}

    record CancelJob(int job, String reason) implements Command {}

    /** Fails every job that waits for the stage. */
    record CancelStage(int stage, String reason) implements Command {}

    /** Stops one attempt of a task, which then runs again. A {@link Reply.AttemptKilled} answers. */
    record KillAttempt(long attempt, String reason) implements Command {}

    /** Leaves a one-task stage to run if the driver vanishes. Null withdraws the one that was left under this number. */
    record LeaveCleanup(int number, @Nullable StagePlan stage) implements Command {}

    /** Frees what the driver can no longer reach: block groups (stages and blobs) and cached RDDs. */
    record Release(int[] groups, int[] caches) implements Command {}

    /** Drops executors' copies of a broadcast, and keeps its blob. */
    record Unpersist(int blob) implements Command {}

    record Close() implements Command {}
}

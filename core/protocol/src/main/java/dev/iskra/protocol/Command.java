package dev.iskra.protocol;

/** What a driver asks of the scheduler. */
public sealed interface Command {
    record Open(ApplicationSpec spec) implements Command {}

    /** Declares a stage, after its parents. For a known stage it replaces the code and keeps the output. */
    record DefineStage(StagePlan stage) implements Command {}

    /**
     * Runs partitions {@code from} (inclusive) to {@code to} (exclusive) of a stage that returns results.
     *
     * @param job below zero for Iskra's own jobs (listing, committing), which listeners do not see
     */
    record SubmitJob(int job, StagePlan stage, int from, int to) implements Command {}

    record CancelJob(int job, String reason) implements Command {}

    /** Frees what the driver can no longer reach: block groups (stages and blobs) and cached RDDs. */
    record Release(int[] groups, int[] caches) implements Command {}

    record Close() implements Command {}
}

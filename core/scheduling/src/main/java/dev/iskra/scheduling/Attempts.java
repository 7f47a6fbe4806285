package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Reply;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Acts on the end of each attempt, reported or not: accepts its output, retries its task or fails its jobs. */
final class Attempts {
    /** A stage may find this many times that a block server, though it sends heartbeats, does not serve it. */
    private static final int MAX_BLOCK_FAILURES = 8;

    private final Outbox outbox;
    private final Cluster cluster;
    private final Jobs jobs;

    Attempts(Outbox outbox, Cluster cluster, Jobs jobs) {
        this.outbox = outbox;
        this.cluster = cluster;
        this.jobs = jobs;
    }

    @Nullable
    Application applicationOf(Input.TaskEnded report) {
        Executor executor = cluster.executor(report.executor());
        Attempt attempt = executor == null ? null : executor.attempts.get(report.attempt());
        return attempt == null ? null : attempt.stage().application;
    }

    void ended(Input.TaskEnded report) {
        Executor executor = cluster.executor(report.executor());
        Attempt attempt = executor == null ? null : cluster.unassign(executor, report.attempt());
        if (attempt == null) {
            return; // Repeated, killed, or from an executor that was declared lost.
        }
        Stage stage = attempt.stage();
        for (int rdd : report.cached()) {
            stage.application.noteCached(rdd, attempt.partition(), report.executor());
        }
        Outcome outcome = report.outcome();
        if (outcome instanceof Outcome.WroteShuffle wrote && stage.writesShuffle) {
            wroteShuffle(attempt, wrote.output(), report);
        } else if (outcome instanceof Outcome.Returned returned && !stage.writesShuffle) {
            Reply result = new Reply.TaskResult(jobOf(stage).id, attempt.partition(), returned.result());
            outbox.reply(stage.application.id(), result);
            succeeded(attempt, report);
        } else if (outcome instanceof Outcome.Failed failed) {
            failed(attempt, failed.failure(), failed.retriable());
        } else if (outcome instanceof Outcome.BlocksUnavailable unavailable) {
            blocksUnavailable(attempt, unavailable);
        } else if (outcome instanceof Outcome.Killed) {
            stage.pending.set(attempt.partition());
        } else {
            throw new IllegalArgumentException("An outcome that does not fit stage " + stage.plan.id());
        }
    }

    /** An attempt that is unknown here gets no answer: it has been killed, or its executor is about to be evicted. */
    void commitAsked(Input.CommitAsked asked) {
        Executor executor = cluster.executor(asked.executor());
        Attempt attempt = executor == null ? null : executor.attempts.get(asked.attempt());
        if (attempt == null) {
            return;
        }
        Stage stage = attempt.stage();
        if (stage.committers.computeIfAbsent(attempt.partition(), unused -> attempt.id()) == attempt.id()) {
            outbox.order(asked.executor(), new Order.CommitGranted(attempt.id()));
        } else {
            jobs.abort(
                    stage,
                    Failure.of(
                            "Job aborted: task " + attempt.partition() + " of " + describe(stage)
                                    + " was lost while it committed its output, and a second commit could write its records twice."));
        }
    }

    /** Repairs any difference between what the executor holds and what it should. */
    void reconcile(Input.ExecutorHeartbeat heartbeat) {
        Executor executor = cluster.executor(heartbeat.executor());
        if (executor == null || executor.epoch != heartbeat.epoch()) {
            outbox.order(heartbeat.executor(), new Order.Evicted(heartbeat.epoch()));
            return;
        }
        executor.silence = 0;
        Set<Long> expected = new LinkedHashSet<>(executor.attempts.keySet());
        expected.addAll(executor.dying);
        for (long held : heartbeat.held()) {
            if (!expected.remove(held)) {
                outbox.order(executor.id, new Order.Kill(held));
            }
        }
        for (long missing : expected) {
            Attempt attempt = missing <= heartbeat.lastAttempt() ? cluster.unassign(executor, missing) : null;
            if (attempt != null) {
                attempt.stage().pending.set(attempt.partition());
            }
        }
    }

    /**
     * Costs only the executor's tasks and cache, since their output is on block servers.
     *
     * @param abruptly whether a task may have been the cause. Those that were running are then charged, or one that
     *     kills its executor would go on to kill them all, for ever
     */
    void executorLost(String id, boolean abruptly) {
        Executor executor = cluster.executor(id);
        if (executor == null) {
            return;
        }
        List<Attempt> held = List.copyOf(executor.attempts.values());
        for (Attempt attempt : held) {
            cluster.unassign(executor, attempt.id());
            attempt.stage().pending.set(attempt.partition());
        }
        cluster.remove(executor);
        for (Attempt attempt : held.subList(0, abruptly ? Math.min(executor.slots, held.size()) : 0)) {
            if (attempt.stage().application.needed.containsKey(attempt.stage())) {
                failed(attempt, Failure.of("executor " + id + " was lost while it ran the task"), true);
            }
        }
    }

    private void wroteShuffle(Attempt attempt, MapOutput output, Input.TaskEnded report) {
        Stage stage = attempt.stage();
        BlockRef block = output.block();
        if (block != null && !cluster.hasBlockServer(block.server())) {
            stage.pending.set(attempt.partition());
        } else if (stage.contradicts(attempt.partition(), output)) {
            stage.pending.set(attempt.partition());
            jobs.abort(
                    stage,
                    Failure.of("Job aborted: output of " + describe(stage) + " was lost after a later stage had read"
                            + " it, and came out differently when recomputed. Make the stage's functions"
                            + " deterministic, or checkpoint() its input."));
        } else {
            stage.outputs.put(attempt.partition(), output);
            succeeded(attempt, report);
        }
    }

    private void succeeded(Attempt attempt, Input.TaskEnded report) {
        Stage stage = attempt.stage();
        jobOf(stage).completedTasks.merge(report.executor(), 1, Integer::sum);
        if (report.updates() != null && !stage.counted.get(attempt.partition())) {
            outbox.reply(
                    stage.application.id(),
                    new Reply.TaskUpdates(stage.plan.id(), attempt.partition(), report.updates()));
        }

        stage.finish(attempt.partition(), report.micros());
        if (stage.isFinished()) {
            jobs.stageFinished(stage);
        }
    }

    private void failed(Attempt attempt, Failure failure, boolean retriable) {
        Stage stage = attempt.stage();
        stage.pending.set(attempt.partition());
        jobOf(stage).failedTasks++;
        int failures = stage.charge(attempt.partition());
        if (!retriable
                || stage.committers.containsKey(attempt.partition())
                || failures >= stage.application.spec.maxFailures()) {
            String message = "Job aborted: task " + attempt.partition() + " of " + describe(stage) + " failed"
                    + (failures > 1 ? " " + failures + " times" : "") + ": " + failure.message();
            jobs.abort(stage, new Failure(message, failure.exception()));
        }
    }

    private void blocksUnavailable(Attempt attempt, Outcome.BlocksUnavailable unavailable) {
        Stage stage = attempt.stage();
        stage.pending.set(attempt.partition());
        // The tasks that fail together count once.
        boolean news = cluster.suspect(unavailable.server());
        if (unavailable.shuffle() != Outcome.BlocksUnavailable.NO_SHUFFLE) {
            stage.application.stage(unavailable.shuffle()).loseOutputsOn(unavailable.server());
        }
        if (news && ++stage.blockFailures > MAX_BLOCK_FAILURES) {
            String message = "Job aborted: " + describe(stage) + " keeps losing its blocks: " + unavailable.problem();
            jobs.abort(stage, Failure.of(message));
        } else {
            jobs.replan(stage.application);
        }
    }

    private static Job jobOf(Stage stage) {
        return requireNonNull(stage.application.needed.get(stage));
    }

    private static String describe(Stage stage) {
        return "stage " + stage.plan.id() + " (" + stage.plan.name() + ")";
    }
}

package dev.iskra.scheduling;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.events.TaskEnding;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Acts on the end of each attempt, reported or not: accepts its output, retries its task or fails its jobs. */
final class Attempts {
    /** A stage may find this many times that a block server, though it sends heartbeats, does not serve it. */
    private static final int MAX_BLOCK_FAILURES = 8;

    private final Outbox outbox;
    private final Chronicle chronicle;
    private final Cluster cluster;
    private final BlockServers servers;
    private final Jobs jobs;

    Attempts(Outbox outbox, Cluster cluster, BlockServers servers, Jobs jobs) {
        this.outbox = outbox;
        chronicle = new Chronicle(outbox);
        this.cluster = cluster;
        this.servers = servers;
        this.jobs = jobs;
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
        chronicle.taskEnded(attempt, report);
        Outcome outcome = report.outcome();
        if (outcome instanceof Outcome.WroteShuffle wrote && stage.writesShuffle) {
            wroteShuffle(attempt, wrote.output(), report);
        } else if (outcome instanceof Outcome.Returned returned && !stage.writesShuffle) {
            outbox.reply(
                    stage.application.id(),
                    new Reply.TaskResult(stage.application.jobOf(stage).id, attempt.partition(), returned.result()));
            succeeded(attempt, report);
        } else if (outcome instanceof Outcome.Failed failed) {
            failed(attempt, failed.failure(), failed.retriable());
        } else if (outcome instanceof Outcome.BlocksUnavailable unavailable) {
            blocksUnavailable(attempt, unavailable);
        } else if (outcome instanceof Outcome.Crowded) {
            stage.note(attempt.partition(), Setbacks::asSuspect);
            stage.retry(attempt);
        } else if (outcome instanceof Outcome.Killed) {
            stage.retry(attempt);
        } else {
            throw new IllegalArgumentException("An outcome that does not fit stage " + stage.plan.id());
        }
    }

    /** An attempt that is unknown here gets no answer: it has been killed, or its executor is about to be evicted. */
    void commitAsked(Input.CommitAsked asked) {
        Attempt attempt = cluster.attempt(asked.executor(), asked.attempt());
        if (attempt == null) {
            return;
        }
        Stage stage = attempt.stage();
        if (stage.committers.computeIfAbsent(attempt.partition(), unused -> attempt.id()) == attempt.id()) {
            killTwinOf(attempt);
            outbox.order(asked.executor(), new Order.CommitGranted(attempt.id()));
        } else {
            jobs.abort(
                    stage,
                    Failure.of(
                            "Job aborted: " + describe(attempt)
                                    + " was lost while it committed its output, and a second commit could write its records twice."));
        }
    }

    void holderAsked(Input.HolderAsked asked) {
        Attempt attempt = cluster.attempt(asked.executor(), asked.attempt());
        if (attempt != null) {
            String id = attempt.stage().application.holderOf(asked.rdd(), asked.partition());
            Executor holder = id == null || id.equals(asked.executor()) ? null : cluster.executor(id);
            outbox.order(
                    asked.executor(),
                    new Order.CacheHolder(
                            attempt.id(), asked.rdd(), asked.partition(), holder == null ? "" : holder.host()));
        }
    }

    void alsoCached(Input.AlsoCached report) {
        Attempt attempt = cluster.attempt(report.executor(), report.attempt());
        for (int i = 0; attempt != null && i < report.rdds().length; i++) {
            attempt.stage().application.noteCached(report.rdds()[i], report.partitions()[i], report.executor());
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
                chronicle.taskEnded(attempt, TaskEnding.KILLED, "Its executor no longer has it.");
                attempt.stage().retry(attempt);
            }
        }
    }

    /**
     * Costs only the executor's tasks and cache, since their output is on block servers.
     *
     * @param suspicion how a task may have been the cause, or null if none can have been. One that has the executor to
     *     itself then fails its job, or it would go on to kill them all, for ever
     */
    void executorLost(String id, @Nullable String suspicion) {
        Executor executor = cluster.executor(id);
        if (executor == null) {
            return;
        }
        List<Attempt> started = suspicion != null ? executor.started() : List.of();
        started.forEach(attempt -> attempt.stage().note(attempt.partition(), Setbacks::withLoss));
        String reason = suspicion == null ? "The executor left." : "The executor died or fell silent.";
        for (Attempt attempt : List.copyOf(executor.attempts.values())) {
            chronicle.taskEnded(attempt, TaskEnding.EXECUTOR_LOST, reason);
            cluster.unassign(executor, attempt.id());
            attempt.stage().retry(attempt);
        }
        cluster.remove(executor, reason);
        for (Attempt attempt : started) {
            int losses = attempt.stage().setbacksOf(attempt.partition()).losses();
            if (attempt.alone() && losses > 1) {

                jobs.abort(
                        attempt.stage(),
                        Failure.of("Job aborted: " + losses + " executors died while they ran " + describe(attempt)
                                + ", and the last, " + id + " at " + executor.host()
                                + ", ran nothing else. " + suspicion));
            }
        }
    }

    private void wroteShuffle(Attempt attempt, MapOutput output, Input.TaskEnded report) {
        Stage stage = attempt.stage();
        BlockRef block = output.block();
        if (block != null && !servers.holdsItsBlocks(block.server())) {
            // The retry may find a partition that this attempt has cached, and skip its updates.
            countUpdates(attempt, report);
            stage.retry(attempt);
        } else if (stage.contradicts(attempt.partition(), output)) {
            stage.retry(attempt);
            jobs.abort(
                    stage,
                    Failure.of("Job aborted: output of " + stage.describe() + " was lost after a later stage had read"
                            + " it, and came out differently when recomputed. Make the stage's functions"
                            + " deterministic, or checkpoint() its input."));
        } else {
            stage.outputs.put(attempt.partition(), output);
            succeeded(attempt, report);
        }
    }

    private void succeeded(Attempt attempt, Input.TaskEnded report) {
        Stage stage = attempt.stage();
        Application application = stage.application;

        application.exclusions.succeeded(
                report.executor(), stage.setbacksOf(attempt.partition()).failedOn(), outbox.tick());
        countUpdates(attempt, report);
        killTwinOf(attempt);
        stage.finish(attempt.partition(), report.micros());
        if (stage.isFinished()) {
            jobs.stageFinished(stage);
        }
    }

    private void countUpdates(Attempt attempt, Input.TaskEnded report) {
        Stage stage = attempt.stage();
        if (report.updates() != null && !stage.counted.get(attempt.partition())) {
            outbox.reply(
                    stage.application.id(),
                    new Reply.TaskUpdates(stage.plan.id(), attempt.partition(), report.updates()));
        }
        stage.counted.set(attempt.partition());
    }

    private void failed(Attempt attempt, Failure failure, boolean retriable) {
        Stage stage = attempt.stage();
        int failures = stage.note(
                        attempt.partition(), setbacks -> setbacks.withFailure(attempt.executor().id, outbox.tick()))
                .failedOn()
                .size();
        stage.retry(attempt);

        if (!retriable
                || stage.committers.containsKey(attempt.partition())
                || failures >= stage.application.spec.policy().maxFailures()) {
            String message = "Job aborted: " + describe(attempt) + " failed"
                    + (failures > 1 ? " " + failures + " times" : "") + ": " + failure.message();
            jobs.abort(stage, new Failure(message, failure.exception(), failure.thrown()));
        }
    }

    private void blocksUnavailable(Attempt attempt, Outcome.BlocksUnavailable unavailable) {
        Stage stage = attempt.stage();
        stage.retry(attempt);
        // The tasks that fail together count once.
        boolean news = servers.suspect(unavailable.server());
        if (unavailable.shuffle() != Outcome.BlocksUnavailable.NO_SHUFFLE) {
            stage.application.stage(unavailable.shuffle()).loseOutputsOn(unavailable.server());
        }
        if (news && ++stage.blockFailures > MAX_BLOCK_FAILURES) {
            jobs.abort(
                    stage,
                    Failure.of(
                            "Job aborted: " + stage.describe() + " keeps losing its blocks: " + unavailable.problem()));
        } else {
            jobs.replan(stage.application);
        }
    }

    private void killTwinOf(Attempt attempt) {
        Attempt twin = attempt.stage().twinOf(attempt);
        if (twin != null) {
            cluster.kill(twin, "Another attempt was faster.");
        }
    }

    private static String describe(Attempt attempt) {
        return "task " + attempt.partition() + " of " + attempt.stage().describe();
    }
}

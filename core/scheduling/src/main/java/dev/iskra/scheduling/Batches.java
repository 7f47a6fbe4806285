package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.protocol.batches.BatchSpec;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes batches from the queue to their ends: seats their drivers on executors, stops them, and tries again. */
final class Batches {
    private static final int MAX_PAUSE_TICKS = 60;

    final BatchLedger ledger = new BatchLedger();

    private final Outbox outbox;
    private final Cluster cluster;
    private final Applications applications;
    private final Collection<Application> open;

    Batches(Outbox outbox, Cluster cluster, Applications applications, Collection<Application> open) {
        this.outbox = outbox;
        this.cluster = cluster;
        this.applications = applications;
        this.open = open;
    }

    /** Acts on all that has changed: executors that came or went, free slots, and the time. */
    void advance() {
        for (BatchRecord batch : List.copyOf(ledger.seated.values())) {
            BatchRecord.Seat seat = requireNonNull(batch.seat);
            Executor executor = cluster.executor(seat.executor());
            if (executor != null && executor.epoch == seat.epoch()) {
                continue;
            }
            if (batch.state == Batch.State.RUNNING) {
                attemptEnded(batch, null, "The driver was lost with its executor, " + seat.executor() + ".", true);
            } else {
                batch.seat = null;
                ledger.moved(batch);
            }
        }
        if (!ledger.queued.isEmpty()) {
            seatQueued();
        }
    }

    void enforceDeadlines() {
        for (BatchRecord batch : ledger.unfinished()) {
            if (batch.isOverdue(outbox.time())) {
                stop(
                        batch,
                        Batch.State.FAILED,
                        "It had not ended " + batch.ticket.deadlineSeconds()
                                + " s after its submission, which was its deadline.");
            }
        }
    }

    /** A running batch ends only when its executor says so. */
    void stop(BatchRecord batch, Batch.State state, String reason) {
        if (batch.state == Batch.State.QUEUED) {
            end(batch, state, reason);
        } else if (batch.seat != null && batch.verdict == null) {
            batch.verdict = new BatchRecord.Verdict(state, reason);
            outbox.order(batch.seat.executor(), new Order.StopDriver(batch.id, batch.attempt));
        }
    }

    void accepted(Input.DriverAccepted answer) {
        BatchRecord batch = ledger.seated.get(answer.batch());
        Executor executor = cluster.executor(answer.executor());
        if (batch != null
                && batch.state == Batch.State.QUEUED
                && executor != null
                && new BatchRecord.Seat(executor.id, executor.epoch).equals(batch.seat)) {
            batch.start(executor, outbox.time());
            outbox.order(
                    executor.id,
                    new Order.StartDriver(batch.id, batch.attempt, batch.ticket.folder(), requireNonNull(batch.spec)));
            outbox.publish(new BatchEvent.BatchStarted(
                    batch.id, batch.ticket.key(), outbox.time(), batch.attempt, executor.id));
        }
    }

    void driverEnded(Input.DriverEnded report) {
        BatchRecord batch = ledger.seated.get(report.batch());
        if (batch != null && batch.state == Batch.State.RUNNING && batch.attempt == report.attempt()) {
            attemptEnded(batch, report.exitCode(), report.failure(), report.stopped());
        }
    }

    /** The driver of an attempt that was given up may still run, beside a frozen executor. It gets no tasks. */
    void opened(Application application) {
        String attempt = attemptOf(application);
        if (attempt == null) {
            return;
        }
        for (BatchRecord batch : ledger.seated.values()) {
            if (batch.state == Batch.State.RUNNING && batch.attemptName().equals(attempt)) {
                batch.opened(application.id());
                return;
            }
        }
        applications.abandon(application, "This attempt of its batch has ended.");
    }

    boolean hasDriverOn(String executor) {
        return ledger.seated.values().stream()
                .anyMatch(batch -> requireNonNull(batch.seat).executor().equals(executor));
    }

    private void attemptEnded(
            BatchRecord batch, @Nullable Integer exitCode, @Nullable String failure, boolean stopped) {
        for (Application application : applicationsOf(batch)) {
            applications.abandon(application, "The driver of its batch ended.");
        }
        BatchRecord.Verdict verdict = batch.verdict;
        batch.leaveSeat(exitCode, failure);
        if (verdict != null && stopped) {
            end(batch, verdict.state(), verdict.reason());
        } else if (failure == null) {
            end(batch, Batch.State.SUCCESS, null);
        } else if (verdict != null || batch.attempt >= batch.ticket.attempts()) {
            end(batch, Batch.State.FAILED, failure);
        } else {
            batch.notBeforeTick = outbox.tick() + Math.min(batch.attempt, MAX_PAUSE_TICKS);
            ledger.moved(batch);
        }
    }

    private void end(BatchRecord batch, Batch.State state, @Nullable String failure) {
        batch.end(state, failure, outbox.time());
        ledger.moved(batch);
        outbox.answer(Batch.watchersOf(batch.id), new BatchAnswer.Found(batch.describe(null), batch.shown, false));
        outbox.publish(batch.outcome());
    }

    private void seatQueued() {
        Map<String, Integer> taken = new HashMap<>();
        ledger.seated
                .values()
                .forEach(batch -> taken.merge(requireNonNull(batch.seat).executor(), 1, Integer::sum));
        for (BatchRecord batch = ledger.queued.get(ledger.queued.firstKey()); batch != null; batch = after(batch)) {
            // The cleanups of an earlier attempt would delete what the next one writes.
            if (batch.attempt > 0
                    && (outbox.tick() < batch.notBeforeTick
                            || !applicationsOf(batch).isEmpty())) {
                continue;
            }
            Executor executor = leastTaken(taken);
            if (executor == null) {
                return;
            }
            taken.merge(executor.id, 1, Integer::sum);
            batch.seat = new BatchRecord.Seat(executor.id, executor.epoch);
            ledger.moved(batch);
            outbox.order(executor.id, new Order.OfferDriver(batch.id));
        }
    }

    private @Nullable BatchRecord after(BatchRecord batch) {
        Map.Entry<Integer, BatchRecord> next = ledger.queued.higherEntry(batch.id);
        return next == null ? null : next.getValue();
    }

    private @Nullable Executor leastTaken(Map<String, Integer> taken) {
        Executor best = null;
        int least = Integer.MAX_VALUE;
        for (Executor executor : cluster.byLoad()) {
            int drivers = taken.getOrDefault(executor.id, 0);
            if (drivers < Math.min(least, executor.driverSlots()) && !executor.draining) {
                best = executor;
                least = drivers;
            }
        }
        return best;
    }

    private List<Application> applicationsOf(BatchRecord batch) {
        String attempt = batch.attemptName();
        return open.stream()
                .filter(application -> attempt.equals(attemptOf(application)))
                .toList();
    }

    private static @Nullable String attemptOf(Application application) {
        return application.spec.settings().get(BatchSpec.ATTEMPT);
    }
}

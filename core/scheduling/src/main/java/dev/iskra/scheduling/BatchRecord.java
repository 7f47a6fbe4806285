package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.protocol.batches.Ticket;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One batch's state. */
final class BatchRecord {
    private static final int MAX_LISTED_APPLICATIONS = 20;

    final int id;
    final Ticket ticket;
    final String shown;
    final long submitted;

    /** Null once it has ended, so that its secrets go. */
    @Nullable
    BatchSpec spec;

    Batch.State state = Batch.State.QUEUED;
    int attempt;
    boolean dismissed;

    /** Where its driver runs or, while it is still queued, has been offered. */
    @Nullable
    Seat seat;

    /** Set once its driver has been told to stop. */
    @Nullable
    Verdict verdict;

    long notBeforeTick;

    private final List<String> applications = new ArrayList<>();
    private @Nullable String executorHost;
    private @Nullable Integer exitCode;
    private @Nullable String failure;
    private @Nullable Long started;
    private @Nullable Long ended;

    record Seat(String executor, int epoch) {}

    record Verdict(Batch.State state, String reason) {}

    BatchRecord(int id, BatchCall.Submit submit, long time) {
        this.id = id;
        ticket = submit.ticket();
        shown = submit.shown();
        spec = submit.spec();
        submitted = time;
    }

    BatchRecord(Snapshot.OfBatch saved) {
        Batch batch = saved.batch();
        id = batch.id();
        ticket = batch.ticket();
        shown = saved.shown();
        submitted = batch.submitted();
        spec = saved.spec();
        state = batch.state();
        attempt = batch.attempt();
        dismissed = batch.dismissed();
        seat = saved.seat();
        verdict = saved.verdict();
        notBeforeTick = saved.notBeforeTick();
        applications.addAll(batch.applications());
        executorHost = batch.executor();
        exitCode = batch.exitCode();
        failure = batch.failure();
        started = batch.started();
        ended = batch.ended();
    }

    Snapshot.OfBatch snapshot() {
        return new Snapshot.OfBatch(describe(null), shown, spec, seat, verdict, notBeforeTick);
    }

    Batch describe(@Nullable Integer position) {
        return new Batch(
                id,
                ticket,
                state,
                position,
                attempt,
                List.copyOf(applications),
                executorHost,
                exitCode,
                failure,
                submitted,
                started,
                ended,
                dismissed);
    }

    /** See {@link BatchSpec#ATTEMPT}. */
    String attemptName() {
        return id + "/" + attempt;
    }

    boolean isOverdue(long time) {
        return ticket.deadlineSeconds() > 0 && time - submitted >= ticket.deadlineSeconds() * 1000;
    }

    /** About what it adds to a snapshot. */
    long chars() {
        return shown.length() + (failure == null ? 0L : failure.length());
    }

    void start(Executor executor, long time) {
        state = Batch.State.RUNNING;
        attempt++;

        executorHost = executor.host();
        exitCode = null;
        failure = null;
        if (started == null) {
            started = time;
        }
    }

    void opened(String application) {
        applications.add(application);
        if (applications.size() > MAX_LISTED_APPLICATIONS) {
            applications.remove(0);
        }
    }

    void leaveSeat(@Nullable Integer exitCode, @Nullable String failure) {
        state = Batch.State.QUEUED;
        seat = null;
        this.exitCode = exitCode;
        this.failure = failure;
    }

    void end(Batch.State state, @Nullable String failure, long time) {
        this.state = state;
        this.failure = failure;
        ended = time;
        spec = null;
        seat = null;
        verdict = null;
    }

    BatchEvent.BatchEnded outcome() {
        return new BatchEvent.BatchEnded(
                id,
                ticket.key(),
                requireNonNull(ended),
                state.label(),
                attempt,
                List.copyOf(applications),
                exitCode,
                failure);
    }
}

package dev.iskra.gateway.batches;

import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.support.DurableStore;
import dev.iskra.support.logs.LogReader;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Serves drivers' logs from the durable store. */
@RestController
final class LogController {
    private static final Duration LOOK_PERIOD = Duration.ofMillis(200);

    /** An attempt that another follows does not end its batch, so that is asked for. */
    private static final Duration ASK_PERIOD = Duration.ofSeconds(2);

    /** Each takes one of the threads that drivers need too. */
    private static final int MAX_FOLLOWERS = 300;

    private final BatchCalls calls;
    private final DurableStore store;
    private final Semaphore followers = new Semaphore(MAX_FOLLOWERS);

    LogController(BatchCalls calls, DurableStore store) {
        this.calls = calls;
        this.store = store;
    }

    @GetMapping(BatchController.PATH + "/{id}/log")
    void log(
            @PathVariable String id,
            @RequestParam(defaultValue = "0") long from,
            @RequestParam @Nullable Integer attempt,
            @RequestParam(defaultValue = "false") boolean follow,
            HttpServletResponse response)
            throws IOException, InterruptedException {
        Batch batch = calls.find(BatchIds.resolve(id, calls)).batch();
        int chosen = attempt == null
                ? Math.max(1, batch.attempt())
                : Refusals.within("attempt", attempt, 1, batch.ticket().attempts());
        LogReader log = new LogReader(store, batch.ticket().folder(), chosen);
        long start = from < 0 ? Math.max(0, log.bytes() + from) : from;
        boolean follows = follow && !isWhole(batch, chosen);
        if (follows && !followers.tryAcquire()) {
            throw new ResponseStatusException(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "This gateway follows " + MAX_FOLLOWERS + " logs already. Ask without follow.");
        }
        try {
            response.setContentType("text/plain;charset=UTF-8");
            response.setHeader("Log-Offset", Long.toString(start));
            response.setHeader("Log-Attempt", Integer.toString(chosen));
            if (follows) {
                follow(batch, chosen, start, response.getOutputStream());
            } else {
                response.setContentLengthLong(Math.max(0, log.bytes() - start));
                log.copy(start, response.getOutputStream());
            }
        } finally {
            if (follows) {
                followers.release();
            }
        }
    }

    private void follow(Batch batch, int attempt, long start, OutputStream target)
            throws IOException, InterruptedException {
        CompletableFuture<BatchAnswer.Found> news = watch(batch);
        boolean whole = false;
        for (long offset = start; ; ) {
            LogReader log = new LogReader(store, batch.ticket().folder(), attempt);
            log.copy(offset, target);
            offset = Math.max(offset, log.bytes());
            target.flush();
            if (whole) {
                return;
            }
            try {
                whole = isWhole(
                        news.get(LOOK_PERIOD.toMillis(), TimeUnit.MILLISECONDS).batch(), attempt);
                news = whole ? news : watch(batch);
            } catch (TimeoutException e) {
                // It still runs.
            } catch (ExecutionException e) {
                // Breaks the connection, so that the reader does not take the log for whole.
                throw new IOException("The batch's state is unknown", e);
            }
        }
    }

    private CompletableFuture<BatchAnswer.Found> watch(Batch batch) {
        return calls.awaitEnd(batch.id(), ASK_PERIOD);
    }

    private static boolean isWhole(Batch batch, int attempt) {
        return batch.state().isFinal()
                || batch.attempt() > attempt
                || (batch.attempt() == attempt && batch.state() == Batch.State.QUEUED);
    }
}

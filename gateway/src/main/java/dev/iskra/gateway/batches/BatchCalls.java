package dev.iskra.gateway.batches;

import dev.iskra.gateway.drivers.BatchAnswers;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.support.Inbox;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;

/** Asks the scheduler, which owns the batches. A call outlasts a change of leader. */
@Component
final class BatchCalls {
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(30);
    private static final Duration KILL_LIMIT = Duration.ofSeconds(30);
    private static final int MAX_WAITING = 4_000;

    private final Inbox inbox;
    private final BatchAnswers answers;
    private final Semaphore waiting = new Semaphore(MAX_WAITING);

    record Page(int total, List<Batch> batches) {}

    BatchCalls(Inbox inbox, BatchAnswers answers) {
        this.inbox = inbox;
        this.answers = answers;
    }

    BatchAnswer ask(BatchCall call) {
        return ask(call, match -> {});
    }

    BatchAnswer.Found find(int id) {
        return found(id, ask(new BatchCall.Find(id)));
    }

    Page search(BatchCall.Search search) {
        Map<Integer, Batch> matches = Collections.synchronizedMap(new LinkedHashMap<>());
        BatchAnswer.Counted counted = (BatchAnswer.Counted) ask(search, match -> matches.put(match.id(), match));
        return new Page(counted.total(), List.copyOf(matches.values()));
    }

    /** Gives the batch once it has ended, or as it stands after {@code limit}. No thread waits meanwhile. */
    CompletableFuture<BatchAnswer.Found> awaitEnd(int id, Duration limit) {
        return awaitEnd(id, new BatchCall.Find(id), limit);
    }

    /** Gives the batch once it has ended, unless its executor is slow to say so. */
    CompletableFuture<BatchAnswer.Found> kill(int id, String by, boolean dismiss) {
        return awaitEnd(id, new BatchCall.Kill(id, "It was killed by " + by + ".", dismiss), KILL_LIMIT);
    }

    static <T> T join(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof ResponseStatusException refusal ? refusal : e;
        }
    }

    private CompletableFuture<BatchAnswer.Found> awaitEnd(int id, BatchCall first, Duration limit) {
        CompletableFuture<Optional<BatchAnswer>> end = new CompletableFuture<>();
        // Before the call, so that an end just after its answer is not missed.
        Runnable leave = answers.listen(Batch.watchersOf(id), answer -> end.complete(Optional.of(answer)));
        boolean waits = false;
        try {
            BatchAnswer.Found now = found(id, ask(first));
            if (now.batch().state().isFinal() || limit.isZero()) {
                return CompletableFuture.completedFuture(now);
            }
            waits = waiting.tryAcquire();
            if (!waits) {
                throw new ResponseStatusException(
                        HttpStatus.TOO_MANY_REQUESTS,
                        "This gateway has " + MAX_WAITING + " requests that wait for a batch's end.");
            }
            return end.completeOnTimeout(Optional.empty(), limit.toMillis(), TimeUnit.MILLISECONDS)
                    .whenComplete((answer, failure) -> {
                        leave.run();
                        waiting.release();
                    })
                    .thenComposeAsync(answer -> answer.map(CompletableFuture::completedFuture)
                            .orElseGet(() -> send(new BatchCall.Find(id), match -> {})))
                    .thenApply(answer -> found(id, answer));
        } finally {
            if (!waits) {
                leave.run();
            }
        }
    }

    private BatchAnswer ask(BatchCall call, Consumer<Batch> onMatch) {
        return join(send(call, onMatch));
    }

    private CompletableFuture<BatchAnswer> send(BatchCall call, Consumer<Batch> onMatch) {
        String caller = "call/" + UUID.randomUUID();
        CompletableFuture<BatchAnswer> last = new CompletableFuture<>();
        Runnable leave = answers.listen(caller, answer -> {
            if (!(answer instanceof BatchAnswer.Match match)) {
                last.complete(answer);
            } else if (!last.isDone()) {
                onMatch.accept(match.batch());
            }
        });
        inbox.send(new Input.FromGateway(caller, call));
        return last.orTimeout(ANSWER_LIMIT.toMillis(), TimeUnit.MILLISECONDS).handle((answer, timeout) -> {
            leave.run();
            if (answer == null) {
                throw new ResponseStatusException(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "The scheduler or its broker has not answered for " + ANSWER_LIMIT.toSeconds() + " s."
                                + (call instanceof BatchCall.Submit
                                        ? " The batch may still run: submit it again only with the same key."
                                        : ""));
            }
            return answer;
        });
    }

    private static BatchAnswer.Found found(int id, BatchAnswer answer) {
        if (answer instanceof BatchAnswer.Found found) {
            return found;
        }
        throw Refusals.unknownBatch(Integer.toString(id));
    }
}

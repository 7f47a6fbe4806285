package dev.iskra.driver;

import dev.iskra.driver.events.EventBus;
import dev.iskra.protocol.Reply;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Hands each of the scheduler's replies to the thread that waits for it. */
final class Mailbox implements Consumer<Reply> {
    final PendingUpdates updates = new PendingUpdates();

    private final Map<Integer, BlockingQueue<Reply>> jobs = new HashMap<>();
    private final Map<Long, CompletableFuture<Boolean>> kills = new HashMap<>();
    private final BlockingQueue<Reply> opening = new LinkedBlockingQueue<>();
    private BiConsumer<Integer, Long> shuffleWritten = (stage, bytes) -> {};
    private final EventBus events;
    private @Nullable String closedBecause;

    Mailbox(EventBus events) {
        this.events = events;
    }

    @Override
    public synchronized void accept(Reply reply) {
        if (reply instanceof Reply.TaskResult result) {
            deliver(result.job(), reply);
        } else if (reply instanceof Reply.Told told) {
            events.accept(told.event());
        } else if (reply instanceof Reply.Progress progress) {
            events.accept(progress);
        } else if (reply instanceof Reply.TaskUpdates added) {
            updates.add(added);
        } else if (reply instanceof Reply.JobEnded ended) {
            deliver(ended.job(), reply);
        } else if (reply instanceof Reply.Closed closed && closedBecause == null) {
            closedBecause = closed.reason();
            kills.values().forEach(answer -> answer.complete(false));
            opening.add(reply);
            for (BlockingQueue<Reply> job : jobs.values()) {
                job.add(reply);
            }
        } else if (reply instanceof Reply.AttemptKilled killed) {
            CompletableFuture<Boolean> answer = kills.remove(killed.attempt());
            if (answer != null) {
                answer.complete(killed.killed());
            }
        } else if (reply instanceof Reply.ShuffleWritten written) {
            shuffleWritten.accept(written.stage(), written.bytes());
        } else if (reply instanceof Reply.Waiting waiting) {
            LoggerFactory.getLogger(Mailbox.class)
                    .warn("{} waits: {}.", waiting.job() < 0 ? "The job" : "Job " + waiting.job(), waiting.reason());
        } else if (reply instanceof Reply.Opened) {
            opening.add(reply);
        }
    }

    /** Null if the time runs out. */
    @Nullable
    Reply awaitOpening(Duration limit) throws InterruptedException {
        return opening.poll(limit.toMillis(), TimeUnit.MILLISECONDS);
    }

    synchronized boolean isOpen() {
        return closedBecause == null;
    }

    synchronized void onShuffleWritten(BiConsumer<Integer, Long> listener) {
        shuffleWritten = listener;
    }

    synchronized void requireOpen() {
        if (closedBecause != null) {
            throw new IllegalStateException("The SparkContext has ended. " + closedBecause);
        }
    }

    /** The queue holds at most a result per partition and the job's end. */
    synchronized BlockingQueue<Reply> subscribe(int job) {
        requireOpen();
        BlockingQueue<Reply> queue = new LinkedBlockingQueue<>();
        jobs.put(job, queue);
        return queue;
    }

    synchronized CompletableFuture<Boolean> expectKill(long attempt) {
        requireOpen();
        return kills.computeIfAbsent(attempt, unused -> new CompletableFuture<>());
    }

    synchronized void unsubscribe(int job) {
        jobs.remove(job);
    }

    private void deliver(int job, Reply reply) {
        BlockingQueue<Reply> queue = jobs.get(job);
        if (queue != null) {
            queue.add(reply);
        }
    }
}

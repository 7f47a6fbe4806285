package dev.iskra.driver.events;

import dev.iskra.protocol.Event;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** One sink's thread and bounded queue. Offering never waits: beyond the bound events are dropped, those of tasks first. */
final class Lane extends Thread {
    private final String purpose;
    private final Sink sink;
    private final int capacity;
    private final long gatherMillis;
    private final List<Heard> past;
    private final Map<String, String> settings;
    private final Object lock = new Object();
    private List<Heard> queue = new ArrayList<>();
    private boolean idle;
    private boolean closed;
    private long dropped;

    /** The sink is woken at most once in {@code gatherMillis}, since a wake-up costs more than an empty task. */
    Lane(String purpose, Sink sink, int capacity, long gatherMillis, List<Heard> past, Map<String, String> settings) {
        super("iskra-events");
        setDaemon(true);
        this.purpose = purpose;
        this.sink = sink;
        this.capacity = capacity;
        this.gatherMillis = gatherMillis;
        this.past = past;
        this.settings = settings;
    }

    void offer(Heard heard) {
        boolean plentiful = heard.event() instanceof Event.OfTask || heard.event() instanceof Event.BlocksChanged;
        synchronized (lock) {
            if (closed) {
                return;
            }
            if (queue.size() >= (plentiful ? capacity : 2L * capacity)
                    && !(heard.event() instanceof Event.ApplicationEnded)) {
                dropped++;
                return;
            }
            queue.add(heard);
            if (idle) {
                idle = false;
                lock.notifyAll();
            }
        }
    }

    /** Returns whether the sink has taken all that was offered before {@code deadline}, of {@link System#nanoTime}. */
    boolean awaitIdle(long deadline) throws InterruptedException {
        synchronized (lock) {
            while (!idle && !closed && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(lock, deadline - System.nanoTime());
            }
            return idle || closed;
        }
    }

    /** The sink still gets what is queued. */
    void finish() {
        synchronized (lock) {
            closed = true;
            lock.notifyAll();
        }
    }

    void awaitFinished(Duration limit) throws InterruptedException {
        // A listener may be the one that stops the application.
        if (!equals(currentThread())) {
            join(limit.toMillis());
            if (isAlive()) {
                LoggerFactory.getLogger(Lane.class)
                        .warn("The application ends without waiting any longer for {}.", purpose);
            }
        }
    }

    @Override
    public void run() {
        try {
            try {
                sink.catchUp(described(past));
                drain();
            } finally {
                finish();
                sink.close();
            }
        } catch (IOException | RuntimeException | InterruptedException e) {
            LoggerFactory.getLogger(Lane.class).warn("No more events go to {}: {}", purpose, e.toString());
        }
    }

    private void drain() throws IOException, InterruptedException {
        boolean warned = false;
        for (List<Heard> batch = next(); !batch.isEmpty(); batch = next()) {
            if (!warned && hasDropped()) {
                warned = true;
                LoggerFactory.getLogger(Lane.class)
                        .warn("Some events are dropped, since over {} wait for {}.", capacity, purpose);
            }
            sink.take(batch);
        }
    }

    /** Empty at the end. */
    @SuppressWarnings("WaitNotInLoop") // Waking early only makes the batch smaller.
    private List<Heard> next() throws InterruptedException {
        Thread.interrupted(); // A listener may have left it set.
        synchronized (lock) {
            while (queue.isEmpty() && !closed) {
                idle = true;
                lock.notifyAll();
                lock.wait();
            }
            if (!closed && queue.size() < capacity / 4) {
                lock.wait(gatherMillis);
            }
            List<Heard> batch = queue;
            queue = new ArrayList<>();
            return batch;
        }
    }

    private boolean hasDropped() {
        synchronized (lock) {
            return dropped > 0;
        }
    }

    /** A local application starts without describing its environment, which is done here, off its path. */
    private List<Heard> described(List<Heard> events) {
        if (events.get(0).event() instanceof Event.ApplicationStarted start
                && start.environment().jvm().isEmpty()) {
            events.set(
                    0,
                    new Heard(
                            new Event.ApplicationStarted(
                                    start.application(),
                                    start.time(),
                                    start.name(),
                                    start.user(),
                                    Environments.describe(settings)),
                            Map.of()));
        }
        return events;
    }
}

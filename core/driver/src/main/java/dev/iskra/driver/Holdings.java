package dev.iskra.driver;

import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Planner;
import dev.iskra.engine.lineage.Shuffle;
import dev.iskra.engine.lineage.StageCode;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The shuffles, blobs and caches that the application holds, each for as long as the driver can reach its owner. Only a
 * collection shows that it cannot, and a driver may allocate too little ever to need one: so this asks for them.
 */
final class Holdings implements Planner.Shipping {
    /** Keeps the command far below the size of a Kafka record. */
    private static final int MAX_RELEASED = 10_000;

    private static final long MIN_BYTES_BETWEEN_COLLECTIONS = 1L << 30;

    /** What each counts for at least, since the scheduler keeps even an empty one. */
    private static final long NOMINAL_BYTES = 256 << 10;

    private final ApplicationRuntime runtime;
    private final Consumer<Command.Release> scheduler;
    private final Duration collectEvery;
    private final AtomicInteger lastBlob = new AtomicInteger();
    private final ReferenceQueue<Object> unreachable = new ReferenceQueue<>();
    private final Map<Integer, Holding> groups = new HashMap<>();
    private final Set<Holding> caches = new HashSet<>();
    private @Nullable Thread releaser;
    private long heldBytes;

    /** The least that was held since the last collection. */
    private long lowBytes;

    private static final class Holding extends PhantomReference<Object> {
        final int id;
        long bytes = NOMINAL_BYTES;

        Holding(Object owner, ReferenceQueue<Object> queue, int id) {
            super(owner, queue);
            this.id = id;
        }
    }

    Holdings(ApplicationRuntime runtime, Consumer<Command.Release> scheduler, Duration collectEvery) {
        this.runtime = runtime;
        this.scheduler = scheduler;
        this.collectEvery = collectEvery;
    }

    int newBlob() {
        return lastBlob.decrementAndGet();
    }

    synchronized void trackGroup(Object owner, int group) {
        groups.put(group, hold(owner, group));
    }

    synchronized void trackCache(Node node) {
        caches.add(hold(node, node.id()));
    }

    @Override
    public Payload ship(StageCode code, Object owner) throws IOException {
        int blob = newBlob();
        Payload payload = runtime.writeSerialized(code, BlockRef.blob(blob));
        if (payload instanceof Payload.Stored) {
            trackGroup(owner, blob);
        }
        return payload;
    }

    @Override
    public void track(Shuffle shuffle, int stage) {
        trackGroup(shuffle, stage);
    }

    synchronized void weigh(int group, long bytes) {
        Holding holding = groups.get(group);
        if (holding != null && bytes > holding.bytes) {
            heldBytes += bytes - holding.bytes;
            holding.bytes = bytes;
        }
    }

    /** Collects each time that the holdings have doubled, so those that nothing reaches take no more than the rest. */
    void collectIfDue() {
        synchronized (this) {
            if (heldBytes - lowBytes < Math.max(MIN_BYTES_BETWEEN_COLLECTIONS, lowBytes)) {
                return;
            }
            lowBytes = heldBytes;
        }
        System.gc();
    }

    synchronized void close() {
        if (releaser != null) {
            releaser.interrupt();
        }
    }

    private Holding hold(Object owner, int id) {
        if (releaser == null) {
            releaser = new Thread(this::releaseUntilClosed, "iskra-releases");
            releaser.setDaemon(true);
            releaser.start();
        }
        heldBytes += NOMINAL_BYTES;
        return new Holding(owner, unreachable, id);
    }

    private void releaseUntilClosed() {
        try {
            while (true) {
                Holding first = (Holding) unreachable.remove(collectEvery.toMillis());
                if (first == null) {
                    System.gc();
                } else {
                    scheduler.accept(release(first));
                }
            }
        } catch (InterruptedException | IskraException e) {
            // The application has ended, or is about to for want of a gateway. That frees all.
        }
    }

    private synchronized Command.Release release(Holding first) {
        IntStream.Builder freedGroups = IntStream.builder();
        IntStream.Builder freedCaches = IntStream.builder();
        Holding holding = first;
        for (int taken = 1; holding != null; holding = taken++ < MAX_RELEASED ? (Holding) unreachable.poll() : null) {
            if (caches.remove(holding)) {
                freedCaches.add(holding.id);
            } else {
                groups.remove(holding.id);
                freedGroups.add(holding.id);
            }
            heldBytes -= holding.bytes;
        }
        lowBytes = Math.min(lowBytes, heldBytes);
        return new Command.Release(
                freedGroups.build().toArray(), freedCaches.build().toArray());
    }
}

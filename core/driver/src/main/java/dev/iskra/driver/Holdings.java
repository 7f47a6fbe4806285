package dev.iskra.driver;

import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.lineage.Planner;
import dev.iskra.engine.lineage.Shuffle;
import dev.iskra.engine.lineage.StageCode;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The shuffles, blobs and caches that the application holds, each for as long as the driver can reach its owner. */
final class Holdings implements Planner.Shipping {
    /** Keeps the command far below the size of a Kafka record. */
    private static final int MAX_RELEASED = 10_000;

    private final ApplicationRuntime runtime;
    private final AtomicInteger lastBlob = new AtomicInteger();
    private final ReferenceQueue<Object> unreachable = new ReferenceQueue<>();
    private final Set<Holding> holdings = ConcurrentHashMap.newKeySet();

    private static final class Holding extends PhantomReference<Object> {
        final int id;
        final boolean isCache;

        Holding(Object owner, ReferenceQueue<Object> queue, int id, boolean isCache) {
            super(owner, queue);
            this.id = id;
            this.isCache = isCache;
        }
    }

    Holdings(ApplicationRuntime runtime) {
        this.runtime = runtime;
    }

    int newBlob() {
        return lastBlob.decrementAndGet();
    }

    void trackGroup(Object owner, int group) {
        holdings.add(new Holding(owner, unreachable, group, false));
    }

    void trackCache(Node node) {
        holdings.add(new Holding(node, unreachable, node.id(), true));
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

    /** Frees what has become unreachable since the last call, or a large part of it; null if nothing has. */
    Command.@Nullable Release takeRelease() {
        Holding holding = (Holding) unreachable.poll();
        if (holding == null) {
            return null;
        }
        IntStream.Builder groups = IntStream.builder();
        IntStream.Builder caches = IntStream.builder();
        for (int taken = 1; holding != null; holding = taken++ < MAX_RELEASED ? (Holding) unreachable.poll() : null) {
            holdings.remove(holding);
            (holding.isCache ? caches : groups).add(holding.id);
        }
        return new Command.Release(groups.build().toArray(), caches.build().toArray());
    }
}

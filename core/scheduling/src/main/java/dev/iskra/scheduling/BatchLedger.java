package dev.iskra.scheduling;

import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchCall;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every batch that has not ended and the latest that have, by id, key and folder. */
final class BatchLedger {
    static final int MAX_ENDED = 5_000;
    private static final long MAX_ENDED_CHARS = 16 << 20;
    private static final long MAX_QUEUED_CHARS = 32 << 20;

    final NavigableMap<Integer, BatchRecord> all = new TreeMap<>();
    final NavigableMap<Integer, BatchRecord> queued = new TreeMap<>();
    final NavigableMap<Integer, BatchRecord> seated = new TreeMap<>();

    /** In the order of their ends. */
    private final Deque<BatchRecord> ended = new ArrayDeque<>();

    private final Map<String, BatchRecord> byKey = new HashMap<>();
    private final Map<String, BatchRecord> byFolder = new HashMap<>();
    private long endedChars;
    private long unfinishedChars;
    private int lastId;

    void restore(Snapshot snapshot) {
        lastId = snapshot.lastBatch();
        snapshot.batches().forEach(saved -> add(new BatchRecord(saved)));
    }

    List<Snapshot.OfBatch> snapshot() {
        return Stream.concat(ended.stream(), unfinished().stream())
                .map(BatchRecord::snapshot)
                .toList();
    }

    int lastId() {
        return lastId;
    }

    List<BatchRecord> unfinished() {
        return Stream.concat(seated.values().stream(), queued.values().stream()).toList();
    }

    @Nullable
    BatchRecord withKey(@Nullable String key) {
        return key == null ? null : byKey.get(key);
    }

    @Nullable
    BatchRecord withFolder(String folder) {
        return byFolder.get(folder);
    }

    boolean isFull(int maxQueued) {
        return queued.size() >= maxQueued || unfinishedChars > MAX_QUEUED_CHARS;
    }

    BatchRecord admit(BatchCall.Submit submit, long time) {
        BatchRecord batch = new BatchRecord(++lastId, submit, time);
        add(batch);
        return batch;
    }

    Batch describe(BatchRecord batch) {
        if (batch.state != Batch.State.QUEUED) {
            return batch.describe(null);
        }
        if (batch.seat != null) {
            return batch.describe(0);
        }
        // Counting takes long in a burst, where the batch is mostly the last.
        return batch.describe(
                queued.lastKey() == batch.id
                        ? queued.size()
                        : queued.headMap(batch.id, true).size());
    }

    /** Files an unfinished batch under the state that it has just taken. */
    void moved(BatchRecord batch) {
        queued.remove(batch.id);
        seated.remove(batch.id);
        unfinishedChars -= batch.shown.length();
        file(batch);
        while (ended.size() > MAX_ENDED || endedChars > MAX_ENDED_CHARS) {
            BatchRecord oldest = ended.remove();
            endedChars -= oldest.chars();
            all.remove(oldest.id);
            byKey.remove(oldest.ticket.key());
            byFolder.remove(oldest.ticket.folder());
        }
    }

    private void add(BatchRecord batch) {
        all.put(batch.id, batch);
        byFolder.put(batch.ticket.folder(), batch);
        if (batch.ticket.key() != null) {
            byKey.put(batch.ticket.key(), batch);
        }
        file(batch);
    }

    private void file(BatchRecord batch) {
        if (batch.state.isFinal()) {
            ended.add(batch);
            endedChars += batch.chars();
        } else {
            (batch.seat == null ? queued : seated).put(batch.id, batch);
            unfinishedChars += batch.shown.length();
        }
    }
}

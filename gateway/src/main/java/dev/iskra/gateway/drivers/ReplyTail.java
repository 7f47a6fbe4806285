package dev.iskra.gateway.drivers;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The latest records of {@code iskra.replies} by application, and the polls that wait for more. */
final class ReplyTail {
    static final long MAX_ANSWER_BYTES = 4 << 20;
    private static final int ENTRY_OVERHEAD_BYTES = 200;

    private final long capacityBytes;
    private final ReentrantLock lock = new ReentrantLock();
    private final Deque<Entry> all = new ArrayDeque<>();
    private final Map<String, Lane> lanes = new HashMap<>();
    private long bytes;
    private long start;
    private long end;

    private record Entry(String application, long offset, byte[] packed) {}

    /** Records, and the cursor after them. */
    record Found(long cursor, List<byte[]> records) {}

    private final class Lane {
        final java.util.NavigableMap<Long, byte[]> records = new TreeMap<>();
        final Condition grown = lock.newCondition();
        int waiting;
    }

    ReplyTail(long firstOffset, long capacityBytes) {
        this.capacityBytes = capacityBytes;
        start = firstOffset;
        end = firstOffset;
    }

    long end() {
        lock.lock();
        try {
            return end;
        } finally {
            lock.unlock();
        }
    }

    void add(String application, long offset, byte[] packed) {
        lock.lock();
        try {
            Lane lane = lanes.computeIfAbsent(application, unused -> new Lane());
            lane.records.put(offset, packed);
            lane.grown.signalAll();
            all.add(new Entry(application, offset, packed));
            end = offset + 1;
            for (bytes += packed.length + ENTRY_OVERHEAD_BYTES; bytes > capacityBytes; ) {
                evict(all.remove());
            }
        } finally {
            lock.unlock();
        }
    }

    /** Waits for a record at or after the cursor. Returns null if the tail no longer reaches back to it. */
    @Nullable
    Found await(String application, long cursor, Duration limit) throws InterruptedException {
        lock.lock();
        Lane lane = lanes.computeIfAbsent(application, unused -> new Lane());
        try {
            lane.waiting++;
            for (long left = limit.toNanos();
                    cursor >= start && lane.records.ceilingKey(cursor) == null && left > 0; ) {
                left = lane.grown.awaitNanos(left);
            }
            return cursor < start ? null : from(lane, cursor);
        } finally {
            lane.waiting--;
            dropIfIdle(application, lane);
            lock.unlock();
        }
    }

    private Found from(Lane lane, long cursor) {
        List<byte[]> records = new ArrayList<>();
        long answerBytes = 0;
        for (Map.Entry<Long, byte[]> record : lane.records.tailMap(cursor).entrySet()) {
            if (answerBytes > MAX_ANSWER_BYTES) {
                return new Found(record.getKey(), records);
            }
            records.add(record.getValue());
            answerBytes += record.getValue().length;
        }
        // Another replica, which gave the cursor, may be ahead of this one.
        return new Found(Math.max(cursor, end), records);
    }

    private void evict(Entry oldest) {
        bytes -= oldest.packed().length + ENTRY_OVERHEAD_BYTES;
        start = oldest.offset() + 1;
        Lane lane = requireNonNull(lanes.get(oldest.application()));
        lane.records.remove(oldest.offset());
        dropIfIdle(oldest.application(), lane);
    }

    private void dropIfIdle(String application, Lane lane) {
        if (lane.waiting == 0 && lane.records.isEmpty()) {
            lanes.remove(application);
        }
    }
}

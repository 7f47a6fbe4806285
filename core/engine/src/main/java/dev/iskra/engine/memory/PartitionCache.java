package dev.iskra.engine.memory;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One process's cached partitions, held by reference. The least recently used go first, and are recomputed. */
public final class PartitionCache {
    private final MemoryBudget budget;
    private final LinkedHashMap<Key, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);

    public record Key(String application, int rdd, int partition) {
        // Written out, since linking a record's own costs a short job tens of milliseconds.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && partition == key.partition && isOfSameRdd(key);
        }

        @Override
        public int hashCode() {
            return (application.hashCode() * 31 + rdd) * 8191 + partition;
        }

        private boolean isOfSameRdd(Key other) {
            return rdd == other.rdd && application.equals(other.application);
        }
    }

    private record Entry(@Nullable Object[] records, long bytes) {}

    public PartitionCache(MemoryBudget budget) {
        this.budget = budget;
    }

    public synchronized @Nullable Object @Nullable [] get(Key key) {
        Entry entry = entries.get(key);
        return entry == null ? null : entry.records();
    }

    public Filling fill(Key key) {
        return new Filling(key);
    }

    public void drop(Key key) {
        dropIf(key::equals);
    }

    public void drop(String application, int rdd) {
        dropIf(key -> key.rdd() == rdd && key.application().equals(application));
    }

    public void drop(String application) {
        dropIf(key -> key.application().equals(application));
    }

    private synchronized void dropIf(Predicate<Key> doomed) {
        entries.entrySet().removeIf(entry -> {
            boolean dropped = doomed.test(entry.getKey());
            if (dropped) {
                budget.release(entry.getValue().bytes());
            }
            return dropped;
        });
    }

    /** Spares the newcomer's own RDD, or a scan of one that does not fit would never hit. */
    private synchronized boolean evictFor(Key newcomer) {
        for (Iterator<Map.Entry<Key, Entry>> all = entries.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<Key, Entry> entry = all.next();
            if (!entry.getKey().isOfSameRdd(newcomer)) {
                budget.release(entry.getValue().bytes());
                all.remove();
                return true;
            }
        }
        return false;
    }

    /** A partition on its way into the cache. It is sized each time that it has grown by half. */
    public final class Filling implements AutoCloseable {
        private final Key key;
        private final List<@Nullable Object> records = new ArrayList<>();
        private long reserved;
        private int nextSizing = 16;

        private Filling(Key key) {
            this.key = key;
        }

        /** Keeps the record, and returns whether the partition still fits. */
        public boolean add(@Nullable Object record) {
            records.add(record);
            if (records.size() < nextSizing) {
                return true;
            }
            nextSizing += nextSizing / 2;
            return reserve();
        }

        public @Nullable Object[] records() {
            return records.toArray();
        }

        /** Caches the partition and returns it, or the one that another task cached first; null if it does not fit. */
        public @Nullable Object @Nullable [] commit() {
            if (!reserve()) {
                return null;
            }
            Entry entry = new Entry(records(), reserved);
            synchronized (PartitionCache.this) {
                Entry earlier = entries.putIfAbsent(key, entry);
                if (earlier != null) {
                    return earlier.records();
                }
            }
            reserved = 0;
            return entry.records();
        }

        @Override
        public void close() {
            budget.release(reserved);
            reserved = 0;
        }

        private boolean reserve() {
            long bytes = SizeEstimator.of(records);
            if (bytes > budget.limit()) {
                return false;
            }
            while (bytes > reserved && !budget.reserve(bytes - reserved)) {
                if (!evictFor(key)) {
                    return false;
                }
            }
            budget.release(Math.max(0, reserved - bytes));
            reserved = bytes;
            return true;
        }
    }
}

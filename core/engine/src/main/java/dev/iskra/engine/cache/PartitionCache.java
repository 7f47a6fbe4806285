package dev.iskra.engine.cache;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.spill.KeptGroups;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One process's cached partitions. The least recently used leave memory first: for the disk, if their level says so. */
public final class PartitionCache {
    private final Map<CacheKey, Entry> entries = new HashMap<>();
    private final CacheChanges changes = new CacheChanges();

    /** Those in memory that nobody is moving out of it. */
    private final LinkedHashMap<CacheKey, Entry> resident = new LinkedHashMap<>(16, 0.75f, true);

    /** The application that a partition belongs to. */
    public record Owner(String application, Memory memory, Codecs codecs) {}

    /** {@code bytes} is what it has claimed of its owner's memory. */
    record Entry(CachedPartition partition, CacheLevel level, Owner owner, long bytes, long records, KeptGroups kept) {
        long size() {
            return partition instanceof CachedPartition.OnDisk onDisk ? onDisk.bytes() : bytes;
        }

        /** Null if the records have gone meanwhile. */
        @Nullable
        Cursor open(Task task) throws IOException {
            Cursor cursor = partition.open(task);
            return cursor == null || kept.isEmpty() ? cursor : () -> kept.read(cursor::next);
        }
    }

    public PartitionCache(Memory process) {
        process.evictWith(level -> evictFrom(level, null));
    }

    /** Null if the partition is not cached. */
    public @Nullable Cursor open(CacheKey key, Task task) throws IOException {
        Entry entry;
        synchronized (this) {
            entry = resident.get(key); // Which counts as a use.
            entry = entry != null ? entry : entries.get(key);
        }
        Cursor records = entry == null ? null : entry.open(task);
        if (entry != null && records != null) {
            task.meter().inputBytes += entry.size();
            task.meter().inputRecords += entry.records();
        }
        return records;
    }

    public CacheChanges changes() {
        return changes;
    }

    /** Writes the partition as frames, or returns false if it is not cached or points at this process's large groups. */
    public boolean send(CacheKey key, OutputStream target) throws IOException {
        Entry entry;
        synchronized (this) {
            entry = entries.get(key);
        }
        if (entry == null || !entry.kept().isEmpty()) {
            return false;
        }
        try (Encoder encoder = entry.owner().codecs().encoder();
                PageSource pages = entry.partition().pages(encoder, null)) {
            for (byte[] page = pages.next(); page != null; page = pages.next()) {
                new Frame(0, page).write(target);
            }
        }
        Frame.END.write(target);
        return true;
    }

    public synchronized boolean has(CacheKey key) {
        return entries.containsKey(key);
    }

    public void drop(CacheKey key) {
        drop(key, true);
    }

    private void drop(CacheKey key, boolean isNews) {
        Entry entry;
        synchronized (this) {
            entry = entries.remove(key);
            resident.remove(key);
            if (entry != null && isNews) {
                changes.note(entry.owner().application(), key, null);
            }
        }
        if (entry != null) {
            discard(entry);
        }
    }

    public void drop(String application, int rdd) {
        dropIf(key -> key.rdd() == rdd && key.application().equals(application));
    }

    public void drop(String application) {
        dropIf(key -> key.application().equals(application));
    }

    /** Returns the entry that is cached now, which is another task's if that came first. */
    Entry put(CacheKey key, Entry entry) {
        Entry earlier;
        synchronized (this) {
            earlier = entries.putIfAbsent(key, entry);
            if (earlier == null) {
                changes.note(entry.owner().application(), key, entry);
            }
            if (earlier == null && entry.bytes() > 0) {
                resident.put(key, entry);
            }
        }
        return earlier == null ? entry : earlier;
    }

    CachedPartition.OnDisk writeToDisk(CacheKey key, PageSource pages, Owner owner) throws IOException {
        return CachedPartition.OnDisk.write(pages, owner.memory().folder(), () -> drop(key));
    }

    static void discard(Entry entry) {
        entry.owner().memory().releaseFromCache(entry.bytes());
        if (entry.partition() instanceof CachedPartition.OnDisk onDisk) {
            entry.owner().memory().folder().delete(onDisk.file());
        }
    }

    /** Spares the newcomer's own RDD, or a scan of one that does not fit would never hit. */
    @SuppressWarnings("ReferenceEquality")
    boolean evictFrom(Memory level, @Nullable CacheKey newcomer) {
        Map.Entry<CacheKey, Entry> victim = takeOldest(level, newcomer);
        if (victim == null) {
            return false;
        }
        Entry old = victim.getValue();
        Entry moved = old.level().usesDisk() ? onDisk(victim.getKey(), old) : null;
        boolean stillCached;
        synchronized (this) {
            stillCached = entries.get(victim.getKey()) == old;
            if (stillCached) {
                entries.compute(victim.getKey(), (key, unused) -> moved);
                changes.note(old.owner().application(), victim.getKey(), moved);
            }
        }
        if (stillCached) {
            discard(old);
        } else if (moved != null) {
            discard(moved);
        }
        return true;
    }

    private synchronized Map.@Nullable Entry<CacheKey, Entry> takeOldest(Memory level, @Nullable CacheKey newcomer) {
        for (Map.Entry<CacheKey, Entry> candidate : resident.entrySet()) {
            CacheKey key = candidate.getKey();
            if (level.includes(candidate.getValue().owner().memory())
                    && (newcomer == null || !key.isOfSameRdd(newcomer))) {
                return Map.entry(key, requireNonNull(resident.remove(key)));
            }
        }
        return null;
    }

    /** Null if that fails. The task that needs the room may be another application's, and the records can be computed. */
    private @Nullable Entry onDisk(CacheKey key, Entry entry) {
        try (Encoder encoder = entry.owner().codecs().encoder()) {
            PageSource pages = entry.partition().pages(encoder, entry.kept());
            return new Entry(
                    writeToDisk(key, pages, entry.owner()),
                    entry.level(),
                    entry.owner(),
                    0,
                    entry.records(),
                    entry.kept());
        } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
            LoggerFactory.getLogger(PartitionCache.class)
                    .warn(
                            "Partition {} of RDD {} is dropped from the cache: {}",
                            key.partition(),
                            key.rdd(),
                            e.toString());
            return null;
        }
    }

    private void dropIf(Predicate<CacheKey> doomed) {
        List<CacheKey> keys;
        synchronized (this) {
            keys = new ArrayList<>(entries.keySet());
        }
        for (CacheKey key : keys) {
            if (doomed.test(key)) {
                drop(key, false); // The scheduler has ordered it.
            }
        }
    }
}

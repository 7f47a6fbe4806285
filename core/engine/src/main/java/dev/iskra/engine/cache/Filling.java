package dev.iskra.engine.cache;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.memory.Memory;
import dev.iskra.engine.operator.ArrayCursor;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.source.EncodedRecords;
import dev.iskra.engine.source.PageCursor;
import dev.iskra.engine.spill.KeptGroups;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A partition on its way into the cache. */
public final class Filling {

    private final PartitionCache cache;
    private final CacheKey key;
    private final CacheLevel level;
    private final PartitionCache.Owner owner;
    private final Task task;
    private final BooleanSupplier isWhole;
    private final KeptGroups kept = new KeptGroups();
    private long claimed;

    /** {@code isWhole} is asked at the end, since a user's function may have caught a failure to read the input. */
    public Filling(
            PartitionCache cache,
            CacheKey key,
            CacheLevel level,
            PartitionCache.Owner owner,
            Task task,
            BooleanSupplier isWhole) {
        this.cache = cache;
        this.key = key;
        this.level = level;
        this.owner = owner;
        this.task = task;
        this.isWhole = isWhole;
    }

    /** Caches the records if there is room, and returns them either way. */
    public Cursor from(Cursor computed) throws Exception {
        try {
            return level.keepsObjects()
                    ? asObjects(computed)
                    : asPages(new EncodedRecords(computed, task.newEncoder(), kept));
        } finally {
            owner.memory().releaseFromCache(claimed);
        }
    }

    /** Sizes the records each time that they have grown by a quarter. */
    private Cursor asObjects(Cursor computed) throws Exception {
        List<@Nullable Object> records = new ArrayList<>();
        long nextSizing = 1;
        for (Object record = computed.next(); record != Cursor.END; record = computed.next()) {
            records.add(record);
            if (records.size() == nextSizing) {
                nextSizing += Math.max(1, nextSizing / 4);
                if (!claim(task.memory().sizeOf(records))) {
                    return overflow(new Resumed(new ArrayCursor(records.toArray(), task), computed));
                }
            }
        }
        return claim(task.memory().sizeOf(records))
                ? commit(new CachedPartition.InObjects(records.toArray()), records.size())
                : overflow(new ArrayCursor(records.toArray(), task));
    }

    private Cursor asPages(EncodedRecords pages) throws IOException {
        Deque<byte[]> held = new ArrayDeque<>();
        for (boolean fits = level != CacheLevel.DISK; fits; ) {
            byte[] page = pages.next();
            if (page == null) {
                return commit(new CachedPartition.InPages(List.copyOf(held)), pages.count());
            }
            held.add(page);
            fits = claim(claimed + page.length);
        }
        PageSource all = () -> held.isEmpty() ? pages.next() : held.remove();
        if (level.usesDisk()) {
            return toDisk(all, pages);
        }
        Cursor uncached = PageCursor.over(all, task);
        return () -> kept.read(uncached::next);
    }

    private Cursor overflow(Cursor records) throws IOException {
        if (!level.usesDisk()) {
            return records;
        }
        EncodedRecords pages = new EncodedRecords(records, task.newEncoder(), kept);
        return toDisk(pages, pages);
    }

    private Cursor toDisk(PageSource pages, EncodedRecords origin) throws IOException {
        claim(0);
        return commit(cache.writeToDisk(key, pages, owner), origin.count());
    }

    @SuppressWarnings("ReferenceEquality")
    private Cursor commit(CachedPartition partition, long count) throws IOException {
        PartitionCache.Entry own = new PartitionCache.Entry(partition, level, owner, claimed, count, kept);
        // Opened first, since it may be dropped as soon as the cache has it.
        Cursor records = requireNonNull(own.open(task), "The cache's folder has been deleted");
        claimed = 0;
        PartitionCache.Entry cached = isWhole.getAsBoolean() ? cache.put(key, own) : null;
        if (cached == own) {
            return records;
        }
        PartitionCache.discard(own);
        // All readers must see the same records, random though they may be.
        Cursor earlier = cached == null ? null : cached.open(task);
        return earlier != null ? earlier : records;
    }

    private boolean claim(long bytes) {
        Memory memory = owner.memory();
        if (bytes <= claimed) {
            memory.releaseFromCache(claimed - bytes);
        } else if (bytes > memory.limit()
                || !memory.claimForCache(bytes - claimed, within -> cache.evictFrom(within, key))) {
            return false;
        }
        claimed = bytes;
        return true;
    }

    /** A partition too large for memory: what was gathered for it, then the rest. */
    private static final class Resumed implements Cursor {
        private final Cursor rest;
        private @Nullable Cursor gathered;

        Resumed(Cursor gathered, Cursor rest) {
            this.gathered = gathered;
            this.rest = rest;
        }

        @Override
        public @Nullable Object next() throws Exception {
            Object record = gathered == null ? END : gathered.next();
            if (record != END) {
                return record;
            }
            gathered = null;
            return rest.next();
        }
    }
}

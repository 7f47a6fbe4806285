package dev.iskra.engine.memory;

import dev.iskra.engine.Settings;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * What one process may hold in blocks, cached partitions and its tasks' tables, or one application's share of that.
 * Blocks give way to both others, since they spill at no loss. The cache gives way to tasks until it is down to half.
 */
public final class Memory {
    private static final long MIN_FLOOR_BYTES = 256 << 10;

    private final MemoryBudget budget;
    private final @Nullable Memory process;
    private final SpillFolder folder;
    private final int slots;
    private final AtomicInteger tasks = new AtomicInteger();
    private final AtomicLong cached = new AtomicLong();
    private volatile Evictor evictor = level -> false;

    /** Makes room by taking one partition out of memory. */
    public interface Evictor {
        /** Returns false if it has none within that memory to give up. */
        boolean evictFrom(Memory level);
    }

    public Memory(MemoryBudget budget, SpillFolder folder, int slots) {
        this(budget, null, folder, slots);
    }

    private Memory(MemoryBudget budget, @Nullable Memory process, SpillFolder folder, int slots) {
        this.budget = budget;
        this.process = process;
        this.folder = folder;
        this.slots = slots;
    }

    public void evictWith(Evictor evictor) {
        this.evictor = evictor;
    }

    /** An application's share: all of this process's memory, unless {@code spark.executor.memory} is less. */
    public Memory shareOf(Settings settings) {
        return new Memory(new MemoryBudget(Math.min(budget.limit(), capOf(settings))), this, folder, slots);
    }

    public static long capOf(Settings settings) {
        return settings.bytes("spark.executor.memory", 'm', Long.MAX_VALUE);
    }

    public boolean includes(Memory other) {
        return other == this || other.process == this;
    }

    public long limit() {
        return budget.limit();
    }

    public long cachedBytes() {
        return cached.get();
    }

    public SpillFolder folder() {
        return folder;
    }

    /** What one record may take. It does not depend on what is free, so a task decides the same at every attempt. */
    public long largestRecord() {
        return budget.limit() / (2L * slots);
    }

    /** Takes bytes for the cache, at the cost of only those partitions that {@code evictor} gives up. */
    public boolean claimForCache(long bytes, Evictor evictor) {
        boolean claimed = claim(bytes, evictor);
        if (claimed) {
            countCached(bytes);
        }
        return claimed;
    }

    public void releaseFromCache(long bytes) {
        countCached(-bytes);
        release(bytes);
    }

    boolean claimForTask(long bytes) {
        Evictor cache = (process == null ? this : process).evictor;
        return claim(bytes, level -> level.cached.get() > level.limit() / 2 && cache.evictFrom(level));
    }

    void overdraw(long bytes) {
        budget.overdraw(bytes);
        if (process != null) {
            process.overdraw(bytes);
        }
    }

    void release(long bytes) {
        overdraw(-bytes);
    }

    void countTasks(int change) {
        tasks.addAndGet(change);
        if (process != null) {
            process.countTasks(change);
        }
    }

    /** An even share, among the tasks that are running, of what the cache need not give up. */
    long taskShare() {
        long share = (limit() - Math.min(cached.get(), limit() / 2)) / Math.max(1, tasks.get());
        return process == null ? share : Math.min(share, process.taskShare());
    }

    /** What an operator gets even when nothing is free, so that it never spills in crumbs and never waits. */
    long operatorFloor() {
        return Math.max(MIN_FLOOR_BYTES, limit() / (16L * slots));
    }

    private boolean claim(long bytes, Evictor evictor) {
        while (!budget.reserve(bytes)) {
            if (bytes > limit() || !evictor.evictFrom(this)) {
                return false;
            }
        }
        boolean claimed = false;
        try {
            claimed = process == null || process.claim(bytes, evictor);
            return claimed;
        } finally {
            if (!claimed) {
                budget.release(bytes);
            }
        }
    }

    private void countCached(long change) {
        cached.addAndGet(change);
        if (process != null) {
            process.countCached(change);
        }
    }
}

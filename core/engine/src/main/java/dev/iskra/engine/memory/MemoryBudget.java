package dev.iskra.engine.memory;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** A count of bytes against a limit. */
public final class MemoryBudget {
    private final long limit;
    private final AtomicLong used = new AtomicLong();
    private volatile BooleanSupplier spiller = () -> false;

    public MemoryBudget(long limit) {
        this.limit = limit;
    }

    /** The other half is for what users' functions allocate, and gives the collector room. */
    public static MemoryBudget halfOfHeap() {
        return new MemoryBudget(Runtime.getRuntime().maxMemory() / 2);
    }

    /** Names who can make room at no loss: each call moves something to disk, or returns false. */
    public void spillWith(BooleanSupplier spiller) {
        this.spiller = spiller;
    }

    /** Spills what it must. Call it with no lock held. */
    public boolean reserve(long bytes) {
        while (!reserveIfFree(bytes)) {
            if (bytes > limit || !spiller.getAsBoolean()) {
                return false;
            }
        }
        return true;
    }

    public boolean reserveIfFree(long bytes) {
        for (long before = used.get(); before + bytes <= limit; before = used.get()) {
            if (used.compareAndSet(before, before + bytes)) {
                return true;
            }
        }
        return false;
    }

    public void overdraw(long bytes) {
        used.addAndGet(bytes);
    }

    public void release(long bytes) {
        used.addAndGet(-bytes);
    }

    public long limit() {
        return limit;
    }

    public long used() {
        return used.get();
    }
}

package dev.iskra.engine.memory;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** The bytes that one process may hold in blocks and cached partitions. The rest of the heap is the tasks'. */
public final class MemoryBudget {
    private final long limit;
    private final AtomicLong used = new AtomicLong();
    private volatile BooleanSupplier spiller = () -> false;

    public MemoryBudget(long limit) {
        this.limit = limit;
    }

    public static MemoryBudget halfOfHeap() {
        return new MemoryBudget(Runtime.getRuntime().maxMemory() / 2);
    }

    /** Names who can make room at no loss: each call moves something to disk, or returns false. */
    public void spillWith(BooleanSupplier spiller) {
        this.spiller = spiller;
    }

    /** Spills what it must. Call it with no lock held. */
    public boolean reserve(long bytes) {
        while (bytes <= limit) {
            long before = used.get();
            if (before + bytes <= limit) {
                if (used.compareAndSet(before, before + bytes)) {
                    return true;
                }
            } else if (!spiller.getAsBoolean()) {
                break;
            }
        }
        return false;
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

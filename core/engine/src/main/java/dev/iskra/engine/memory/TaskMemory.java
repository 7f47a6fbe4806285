package dev.iskra.engine.memory;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The memory that one task's operators hold. For one thread. */
public final class TaskMemory implements AutoCloseable {
    private static final long MIN_STEP_BYTES = 32 << 10;

    private final Memory memory;
    private final Predicate<Object> isBroadcast;
    private long total;
    private long peak;
    private boolean closed;

    public TaskMemory(Memory memory, Predicate<Object> isBroadcast) {
        this.isBroadcast = isBroadcast;
        this.memory = memory;
        memory.countTasks(1);
    }

    public Reservation reserve() {
        return new Reservation();
    }

    /** An estimate of the heap that the records keep alive. */
    public long sizeOf(List<@Nullable Object> records) {
        return SizeEstimator.of(records, isBroadcast);
    }

    /** The most that it has held at a time. */
    public long peak() {
        return peak;
    }

    public long largestRecord() {
        return memory.largestRecord();
    }

    public SpillFolder folder() {
        return memory.folder();
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            memory.release(total);
            memory.countTasks(-1);
        }
    }

    /** What one table or buffer holds. Asking costs a comparison, unless it has grown by an eighth. */
    public final class Reservation {
        private long held;

        private Reservation() {}

        /** Returns false, and holds what it held, if the caller must spill. */
        public boolean growTo(long bytes) {
            return bytes <= held || grow(bytes, bytes <= memory.operatorFloor());
        }

        /** For what cannot spill: others make room if they can. */
        public void insistOn(long bytes) {
            if (bytes > held) {
                grow(bytes, true);
            }
        }

        public void release() {
            if (!closed) {
                memory.release(held);
                total -= held;
            }
            held = 0;
        }

        private boolean grow(long bytes, boolean regardless) {
            long extra = bytes + Math.max(MIN_STEP_BYTES, bytes / 8) - held;
            if (closed || (!regardless && total + extra > memory.taskShare())) {
                return false;
            }
            if (!memory.claimForTask(extra)) {
                if (!regardless) {
                    return false;
                }
                memory.overdraw(extra);
            }
            held += extra;
            total += extra;
            peak = Math.max(peak, total);
            return true;
        }
    }
}

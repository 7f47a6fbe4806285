package dev.iskra.schedulerservice;

import dev.iskra.scheduling.Scheduler;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A scheduler, with its place in the inbox. */
final class Replica {
    private final Latest latest;
    private Scheduler scheduler = new Scheduler();
    private long nextOffset;

    /** The records before it are in a successor's snapshot. */
    private long skipUntil;

    /** Reads the latest snapshot, if there is one. */
    interface Latest {
        Snapshots.@Nullable Saved read() throws IOException;
    }

    Replica(Latest latest) throws IOException {
        this.latest = latest;
        Snapshots.Saved saved = latest.read();
        if (saved != null) {
            restore(saved);
        }
    }

    Scheduler scheduler() {
        return scheduler;
    }

    long nextOffset() {
        return nextOffset;
    }

    /**
     * Returns whether the record is for {@link #scheduler} to apply. A leader that wakes from a long freeze may find the
     * inbox trimmed past its place. Were it to go on, its outputs and snapshots would contradict its successor's.
     */
    boolean advanceTo(long offset) throws IOException {
        Snapshots.Saved saved = offset > nextOffset ? latest.read() : null;
        if (saved != null && saved.nextOffset() > nextOffset) {
            restore(saved);
            skipUntil = nextOffset;
        }
        if (offset < skipUntil) {
            return false;
        }
        nextOffset = offset + 1;
        return true;
    }

    Snapshots.Saved save() {
        return new Snapshots.Saved(nextOffset, scheduler.snapshot());
    }

    private void restore(Snapshots.Saved saved) {
        scheduler = Scheduler.restore(saved.state());
        nextOffset = saved.nextOffset();
    }
}

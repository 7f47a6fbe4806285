package dev.iskra.engine.lineage;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.operator.Aggregator;
import dev.iskra.engine.operator.ShuffleWrite;
import org.jspecify.annotations.Nullable;

/** A parent's pairs, redistributed by key. Its output lasts as long as the driver can reach this object. */
public final class Shuffle implements Dependency {
    static final int UNPLANNED = -1;

    final Partitioning partitioning;
    final ShuffleWrite write;
    final String callSite;
    private final Node parent;

    /** Guarded by the planner. */
    int stage = UNPLANNED;

    private volatile boolean written;
    private @Nullable Cut cut;

    Shuffle(Node parent, Partitioning partitioning, @Nullable Aggregator aggregator) {
        this.parent = parent;
        this.partitioning = partitioning;
        write = new ShuffleWrite(partitioning, aggregator);
        callSite = CallSite.ofCaller();
    }

    @Override
    public Node parent() {
        return parent;
    }

    public Partitioning partitioning() {
        return partitioning;
    }

    /** Once a job has succeeded over it, the scheduler has its stage for good and later plans leave that out. */
    public void markWritten() {
        written = true;
    }

    boolean isWritten() {
        return written;
    }

    /** Fixed at its first use: the scheduler holds the stage to that shape, and may need its parents at any time. */
    synchronized Cut cut() {
        if (cut == null) {
            cut = Cut.endingAt(parent);
        }
        return cut;
    }
}

package dev.iskra.engine.memory;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Follows the size of objects that keep growing. It samples them now and then, and extrapolates in between. */
public final class SampledSize {
    private static final int FIRST_SAMPLE = 4;

    /** Below this a wrong guess does no harm, and most tasks never get there. */
    private static final long SMALL_BYTES = 256 << 10;

    private final TaskMemory memory;
    private long sampledBytes;
    private long sampledUpdates;
    private double bytesPerUpdate;
    private long nextSample = FIRST_SAMPLE;

    public SampledSize(TaskMemory memory) {
        this.memory = memory;
    }

    /** Takes the first {@code count} of the objects, and how often they have been added to or changed. */
    public long of(@Nullable Object[] objects, int count, long updates) {
        if (updates >= nextSample && count > 0) {
            long bytes = memory.sizeOf(Arrays.<@Nullable Object>asList(objects).subList(0, count));
            // A sample's error over a short interval may hide the growth, which the average since the start cannot.
            double recent = (double) (bytes - sampledBytes) / (double) (updates - sampledUpdates);
            bytesPerUpdate = Math.max(recent, (double) bytes / (double) updates);
            sampledBytes = bytes;
            sampledUpdates = updates;
            nextSample = bytes < SMALL_BYTES ? 3 * updates : updates + updates / 3;
        }
        return sampledBytes + (long) (bytesPerUpdate * (double) (updates - sampledUpdates));
    }
}

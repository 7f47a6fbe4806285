package dev.iskra.engine.memory;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Follows the size of objects that keep growing. It samples them now and then, and extrapolates in between. */
public final class SampledSize {
    private static final int FIRST_SAMPLE = 16;

    /** Below this a wrong guess does no harm, and most tasks never get there. */
    private static final long SMALL_BYTES = 1 << 20;

    private long sampledBytes;
    private long sampledUpdates;
    private double bytesPerUpdate;
    private long nextSample = FIRST_SAMPLE;

    /** Takes the first {@code count} of the objects, and how often they have been added to or changed. */
    public long of(@Nullable Object[] objects, int count, long updates) {
        if (updates >= nextSample && count > 0) {
            long bytes = SizeEstimator.of(Arrays.asList(objects).subList(0, count));
            bytesPerUpdate = Math.max(0, (double) (bytes - sampledBytes) / (double) (updates - sampledUpdates));
            sampledBytes = bytes;
            sampledUpdates = updates;
            nextSample = bytes < SMALL_BYTES / 4 ? 4 * updates : updates + updates / 3;
        }
        return sampledBytes + (long) (bytesPerUpdate * (double) (updates - sampledUpdates));
    }
}

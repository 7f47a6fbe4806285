package dev.iskra.protocol.events;

import org.jspecify.annotations.Nullable;

/**
 * One RDD of a stage.
 *
 * @param name the one that the job has set, or else its kind
 * @param parents some may be in earlier stages
 */
public record RddOutline(
        int id,
        String name,
        String callSite,
        int partitions,
        int[] parents,
        @Nullable Storage storage) {
    /** The level at which it is persisted. */
    public record Storage(
            boolean useDisk, boolean useMemory, boolean useOffHeap, boolean deserialized, int replication) {}
}

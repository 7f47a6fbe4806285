package org.apache.spark;

import dev.iskra.engine.keys.Keys;
import org.jspecify.annotations.Nullable;

/** Places a key by its hash, and null in the first partition. */
public class HashPartitioner extends Partitioner {
    private static final long serialVersionUID = 1;

    private final int partitions;

    public HashPartitioner(int partitions) {
        if (partitions < 0) {
            throw new IllegalArgumentException("Number of partitions (" + partitions + ") cannot be negative.");
        }
        this.partitions = partitions;
    }

    @Override
    public int numPartitions() {
        return partitions;
    }

    @Override
    public int getPartition(@Nullable Object key) {
        return Keys.partitionOf(Keys.hash(key), partitions);
    }

    /** A subclass may place keys in its own way. */
    @Override
    public boolean placesByHash() {
        return getClass() == HashPartitioner.class;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HashPartitioner partitioner
                && partitioner.numPartitions() == numPartitions()
                && partitioner.placesByHash() == placesByHash();
    }

    @Override
    public int hashCode() {
        return numPartitions();
    }
}

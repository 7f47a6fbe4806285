package org.apache.spark;

import dev.iskra.engine.keys.Partitioning;
import org.jspecify.annotations.Nullable;

/** Decides each key's partition. RDDs with equal partitioners are combined without a shuffle. */
public abstract class Partitioner implements Partitioning {
    private static final long serialVersionUID = 1;

    @Override
    public abstract int numPartitions();

    @Override
    public abstract int getPartition(@Nullable Object key);
}

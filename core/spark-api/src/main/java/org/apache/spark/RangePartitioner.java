package org.apache.spark;

import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.KeyRanges;
import org.jspecify.annotations.Nullable;

/** Places keys in sorted ranges of about equal size. It is what {@code sortByKey} leaves as an RDD's partitioner. */
public class RangePartitioner<K, V> extends Partitioner {
    private static final long serialVersionUID = 1;

    private final KeyRanges ranges;

    /** Iskra's own. */
    public RangePartitioner(KeyRanges ranges) {
        this.ranges = ranges;
    }

    @Override
    public int numPartitions() {
        return ranges.numPartitions();
    }

    @Override
    public int getPartition(@Nullable Object key) {
        return ranges.getPartition(key);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RangePartitioner<?, ?> partitioner && ranges.equals(partitioner.ranges);
    }

    @Override
    public int hashCode() {
        return ranges.hashCode();
    }

    /** Iskra's own: whether the ranges are in this order, or its reverse. */
    public boolean iskraFollows(KeyOrder order) {
        return ranges.follow(order);
    }
}

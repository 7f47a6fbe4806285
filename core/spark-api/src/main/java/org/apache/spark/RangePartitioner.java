package org.apache.spark;

import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.KeyRanges;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Product2;
import scala.math.Ordering;
import scala.reflect.ClassTag;

/** Places keys in sorted ranges of about equal size. It is what {@code sortByKey} leaves as an RDD's partitioner. */
public class RangePartitioner<K, V> extends Partitioner {
    private static final long serialVersionUID = 1;

    static final int USUAL_HINT = 20;

    private final KeyRanges ranges;
    private final int samplePointsPerPartitionHint;

    /** Iskra's own. */
    public RangePartitioner(KeyRanges ranges) {
        this.ranges = ranges;
        samplePointsPerPartitionHint = USUAL_HINT;
    }

    public RangePartitioner(
            int partitions,
            RDD<? extends Product2<K, V>> rdd,
            boolean ascending,
            Ordering<K> ordering,
            ClassTag<K> keyTag) {
        this(partitions, rdd, ascending, USUAL_HINT, ordering, keyTag);
    }

    /** Runs a job that samples the keys. The hint does not change that sample's size. */
    public RangePartitioner(
            int partitions,
            RDD<? extends Product2<K, V>> rdd,
            boolean ascending,
            int samplePointsPerPartitionHint,
            Ordering<K> ordering,
            ClassTag<K> keyTag) {
        if (samplePointsPerPartitionHint < 1) {
            throw new IllegalArgumentException(
                    "Sample points per partition must be greater than 0 but found " + samplePointsPerPartitionHint);
        }
        this.samplePointsPerPartitionHint = samplePointsPerPartitionHint;
        ranges = rdd.context()
                .iskraDriver()
                .actions()
                .ranges(rdd.iskraNode(), partitions, KeyOrder.of(ordering, ascending));
    }

    public int samplePointsPerPartitionHint() {
        return samplePointsPerPartitionHint;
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

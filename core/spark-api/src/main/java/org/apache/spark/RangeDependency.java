package org.apache.spark;

import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.List;

/** A run of the child's partitions reads a run of the parent's. */
public class RangeDependency<T extends @Nullable Object> extends NarrowDependency<T> {
    private static final long serialVersionUID = 1;
    private final int inStart;
    private final int outStart;
    private final int length;

    public RangeDependency(RDD<T> rdd, int inStart, int outStart, int length) {
        super(rdd);
        this.inStart = inStart;
        this.outStart = outStart;
        this.length = length;
    }

    @Override
    public List<Object> getParents(int partition) {
        int offset = partition - outStart;
        return (offset >= 0 && offset < length ? Option.<Object>apply(inStart + offset) : Option.<Object>empty())
                .toList();
    }
}

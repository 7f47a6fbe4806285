package org.apache.spark;

import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/** A parent that is read in the same task. */
public abstract class NarrowDependency<T extends @Nullable Object> extends Dependency<T> {
    private static final long serialVersionUID = 1;
    private final RDD<T> rdd;

    public NarrowDependency(RDD<T> rdd) {
        this.rdd = rdd;
    }

    /** The parent's partitions that one of the child's reads. */
    public abstract Seq<Object> getParents(int partition);

    @Override
    public RDD<T> rdd() {
        return rdd;
    }
}

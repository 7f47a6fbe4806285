package org.apache.spark;

import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.List;

/** Each partition reads the parent's of the same index. */
public class OneToOneDependency<T extends @Nullable Object> extends NarrowDependency<T> {
    private static final long serialVersionUID = 1;

    public OneToOneDependency(RDD<T> rdd) {
        super(rdd);
    }

    @Override
    public List<Object> getParents(int partition) {
        return Option.<Object>apply(partition).toList();
    }
}

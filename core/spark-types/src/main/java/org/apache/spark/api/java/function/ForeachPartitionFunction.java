package org.apache.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Acts on a partition's values. */
@FunctionalInterface
public interface ForeachPartitionFunction<T extends @Nullable Object> extends Serializable {
    void call(Iterator<T> values) throws Exception;
}

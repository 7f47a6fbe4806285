package org.apache.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Turns a key's group into any number of values. */
@FunctionalInterface
public interface FlatMapGroupsFunction<
                K extends @Nullable Object, V extends @Nullable Object, R extends @Nullable Object>
        extends Serializable {
    Iterator<R> call(K key, Iterator<V> values) throws Exception;
}

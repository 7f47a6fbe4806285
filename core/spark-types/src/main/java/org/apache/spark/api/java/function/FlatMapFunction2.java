package org.apache.spark.api.java.function;

import java.io.Serializable;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Turns two values into any number of them. */
@FunctionalInterface
public interface FlatMapFunction2<T1 extends @Nullable Object, T2 extends @Nullable Object, R extends @Nullable Object>
        extends Serializable {
    Iterator<R> call(T1 first, T2 second) throws Exception;
}

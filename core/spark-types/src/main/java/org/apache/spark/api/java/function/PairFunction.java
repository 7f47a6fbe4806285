package org.apache.spark.api.java.function;

import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Turns a value into a key and a value. Being a {@link Function}, it needs no operator of its own. */
@FunctionalInterface
public interface PairFunction<T extends @Nullable Object, K extends @Nullable Object, V extends @Nullable Object>
        extends Function<T, Tuple2<K, V>> {
    @Override
    Tuple2<K, V> call(T value) throws Exception;
}

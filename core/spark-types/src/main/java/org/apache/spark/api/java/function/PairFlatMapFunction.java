package org.apache.spark.api.java.function;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Turns one value into any number of keys with values. */
@FunctionalInterface
public interface PairFlatMapFunction<T extends @Nullable Object, K extends @Nullable Object, V extends @Nullable Object>
        extends FlatMapFunction<T, Tuple2<K, V>> {
    @Override
    Iterator<Tuple2<K, V>> call(T value) throws Exception;
}

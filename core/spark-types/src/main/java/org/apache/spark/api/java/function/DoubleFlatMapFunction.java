package org.apache.spark.api.java.function;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Turns one value into any number of doubles. */
@FunctionalInterface
public interface DoubleFlatMapFunction<T extends @Nullable Object> extends FlatMapFunction<T, Double> {
    @Override
    Iterator<Double> call(T value) throws Exception;
}

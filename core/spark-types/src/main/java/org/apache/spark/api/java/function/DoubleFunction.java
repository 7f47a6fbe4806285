package org.apache.spark.api.java.function;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Turns a value into a double. */
@FunctionalInterface
public interface DoubleFunction<T extends @Nullable Object> extends Serializable {
    double call(T value) throws Exception;
}

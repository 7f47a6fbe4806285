package org.apache.spark.api.java.function;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Tells whether to keep a value. */
@FunctionalInterface
public interface FilterFunction<T extends @Nullable Object> extends Serializable {
    boolean call(T value) throws Exception;
}

package org.apache.spark.api.java.function;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Gives a value. */
@FunctionalInterface
public interface Function0<R extends @Nullable Object> extends Serializable {
    R call() throws Exception;
}

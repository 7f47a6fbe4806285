package org.apache.spark.api.java;

import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.VoidFunction;
import org.jspecify.annotations.Nullable;

/** Runs a function for its effect alone. */
final class Effect<T extends @Nullable Object> implements Function<T, @Nullable Object> {
    private static final long serialVersionUID = 1;

    private final VoidFunction<T> function;

    Effect(VoidFunction<T> function) {
        this.function = function;
    }

    @Override
    public @Nullable Object call(T record) throws Exception {
        function.call(record);
        return null;
    }
}

package org.apache.spark.api.java;

import dev.iskra.driver.Background;
import dev.iskra.engine.operator.NarrowStep;
import java.util.Collections;
import java.util.Iterator;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.VoidFunction;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;

/** Runs a function for its effect alone. */
final class Effect<T extends @Nullable Object> implements Function<T, @Nullable Object> {
    private static final long serialVersionUID = 1;

    private final VoidFunction<T> function;

    private Effect(VoidFunction<T> function) {
        this.function = function;
    }

    /** Counting the result runs the function on each record. */
    static <T extends @Nullable Object> RDD<?> onRecords(JavaRDDLike<T, ?> rdd, VoidFunction<T> function) {
        return Engine.narrow(rdd, NarrowStep.Kind.MAP, new Effect<>(function), false);
    }

    static <T extends @Nullable Object> RDD<?> onPartitions(JavaRDDLike<T, ?> rdd, VoidFunction<Iterator<T>> function) {
        return rdd.<Object>mapPartitions(records -> {
                    function.call(records);
                    return Collections.emptyIterator();
                })
                .rdd();
    }

    static JavaFutureAction<@Nullable Void> inBackground(RDD<?> effects) {
        return Background.<@Nullable Void>start(effects.iskraNode(), () -> {
            effects.count();
            return null;
        });
    }

    @Override
    public @Nullable Object call(T record) throws Exception {
        function.call(record);
        return null;
    }
}

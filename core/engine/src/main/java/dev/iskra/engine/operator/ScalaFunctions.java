package dev.iskra.engine.operator;

import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.IterableOnce;

/** Scala's functions as the operators take them, at no cost once the JIT has inlined them. */
public final class ScalaFunctions {
    private ScalaFunctions() {}

    public static <A extends @Nullable Object, R extends @Nullable Object> Function<A, R> of(Function1<A, R> function) {
        return new ScalaUnary<>(function);
    }

    public static <A extends @Nullable Object, B extends @Nullable Object, R extends @Nullable Object>
            Function2<A, B, R> of(scala.Function2<A, B, R> function) {
        return new ScalaBinary<>(function);
    }

    @SuppressWarnings("unchecked") // Scala's Boolean is Object to Java.
    public static <A extends @Nullable Object> Function<A, Boolean> condition(Function1<A, ?> function) {
        return of((Function1<A, Boolean>) function);
    }

    /** Only for a {@link NarrowStep} of the kind {@code FLAT_MAP}. */
    public static <A extends @Nullable Object, R extends @Nullable Object> FlatMapFunction<A, R> expansion(
            Function1<A, ? extends IterableOnce<R>> function) {
        return new ScalaExpansion<>(function);
    }
}

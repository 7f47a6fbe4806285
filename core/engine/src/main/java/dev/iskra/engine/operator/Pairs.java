package dev.iskra.engine.operator;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import scala.Tuple2;

final class Pairs {
    private Pairs() {}

    /** Read the result through its accessors: Scala's specialized tuples leave the fields null. */
    static Tuple2<?, ?> of(@Nullable Object record) {
        return (Tuple2<?, ?>) requireNonNull(record, "A record of a pair RDD is null");
    }

    static Object joined(@Nullable Object key, @Nullable Object built, @Nullable Object streamed, boolean builtIsLeft) {
        Object values = new Tuple2<@Nullable Object, @Nullable Object>(
                builtIsLeft ? built : streamed, builtIsLeft ? streamed : built);
        return new Tuple2<@Nullable Object, Object>(key, values);
    }
}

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
}

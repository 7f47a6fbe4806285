package dev.iskra.engine.operator;

import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("serial")
final class ScalaBinary<A extends @Nullable Object, B extends @Nullable Object, R extends @Nullable Object>
        implements Function2<A, B, R>, Adapter {
    private static final long serialVersionUID = 1;
    private final scala.Function2<A, B, R> function;

    ScalaBinary(scala.Function2<A, B, R> function) {
        this.function = function;
    }

    @Override
    public R call(A first, B second) {
        return function.apply(first, second);
    }

    @Override
    public Object function() {
        return function;
    }
}

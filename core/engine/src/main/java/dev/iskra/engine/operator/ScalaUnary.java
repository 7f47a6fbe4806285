package dev.iskra.engine.operator;

import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;
import scala.Function1;

@SuppressWarnings("serial")
final class ScalaUnary<A extends @Nullable Object, R extends @Nullable Object> implements Function<A, R>, Adapter {
    private static final long serialVersionUID = 1;
    private final Function1<A, R> function;

    ScalaUnary(Function1<A, R> function) {
        this.function = function;
    }

    @Override
    public R call(A argument) {
        return function.apply(argument);
    }

    @Override
    public Object function() {
        return function;
    }
}

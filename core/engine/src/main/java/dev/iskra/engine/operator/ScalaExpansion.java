package dev.iskra.engine.operator;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.IterableOnce;

/**
 * It is its own iterator, so that each function's copy has those call sites to itself as well. That holds since a
 * {@link FlatMapCursor} gets an instance of its own, and reads one result to its end before it asks for the next.
 */
@SuppressWarnings("serial")
final class ScalaExpansion<A extends @Nullable Object, R extends @Nullable Object>
        implements FlatMapFunction<A, R>, Iterator<R>, Adapter {
    private static final long serialVersionUID = 1;
    private final Function1<A, ? extends IterableOnce<R>> function;
    private transient scala.collection.@Nullable Iterator<R> current;

    ScalaExpansion(Function1<A, ? extends IterableOnce<R>> function) {
        this.function = function;
    }

    @Override
    public Iterator<R> call(A argument) {
        current = function.apply(argument).iterator();
        return this;
    }

    @Override
    public boolean hasNext() {
        return current != null && current.hasNext();
    }

    @Override
    public R next() {
        return requireNonNull(current).next();
    }

    @Override
    public Object function() {
        return function;
    }
}

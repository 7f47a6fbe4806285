package dev.iskra.engine.operator;

import dev.iskra.engine.shuffle.KeyedInput;
import java.io.Serializable;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** How a key's values become one: what the first is turned into, and how each later one is folded in. */
public final class Aggregator implements Serializable {
    private static final long serialVersionUID = 1;

    final Function2<?, ?, ?> merge;
    private final @Nullable Start start;

    /** Makes the function for a key's first value. That may need the task, to copy a zero value. */
    public interface Start extends Serializable {
        Function<@Nullable Object, ?> in(Task task);
    }

    /** With no start, the first value stays as it is. */
    public Aggregator(@Nullable Start start, Function2<?, ?, ?> merge) {
        this.start = start;
        this.merge = merge;
    }

    /** Each key starts from its own copy of the zero value. */
    public static Aggregator fromZero(ZeroValue zero, Function2<@Nullable Object, @Nullable Object, ?> merge) {
        return new Aggregator(task -> value -> merge.call(zero.fresh(task), value), merge);
    }

    Function<@Nullable Object, ?> first(Task task) {
        return start == null ? Unchanged.INSTANCE : start.in(task);
    }

    Fold open(KeyedInput input, Task task) throws ReflectiveOperationException {
        return task.callSites().create(Fold.class, FoldLoop.class, input, first(task), merge);
    }

    enum Unchanged implements Function<@Nullable Object, @Nullable Object> {
        INSTANCE;

        @Override
        public @Nullable Object call(@Nullable Object value) {
            return value;
        }
    }
}

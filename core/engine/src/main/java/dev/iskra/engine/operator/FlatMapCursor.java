package dev.iskra.engine.operator;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.jspecify.annotations.Nullable;

/** A template of {@link CallSites}. */
final class FlatMapCursor implements Cursor {
    private final Cursor input;
    private final FlatMapFunction<@Nullable Object, ?> function;
    private final Task task;
    private @Nullable Iterator<?> current;
    private int emitted;

    FlatMapCursor(Cursor input, FlatMapFunction<@Nullable Object, ?> function, Task task) {
        this.input = input;
        this.function = function;
        this.task = task;
    }

    @Override
    public @Nullable Object next() throws Exception {
        if ((++emitted & 0xFFF) == 0) {
            task.checkAlive(); // One record may expand without end.
        }
        Iterator<?> iterator = current;
        while (iterator == null || !iterator.hasNext()) {
            Object record = input.next();
            if (record == END) {
                return END;
            }
            iterator = requireNonNull(function.call(record), "The function returned null instead of an iterator");
            current = iterator;
        }
        return iterator.next();
    }
}

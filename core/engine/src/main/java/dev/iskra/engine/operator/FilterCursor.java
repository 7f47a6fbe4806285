package dev.iskra.engine.operator;

import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;

/** A template of {@link CallSites}. */
final class FilterCursor implements Cursor {
    private final Cursor input;
    private final Function<@Nullable Object, Boolean> keep;

    FilterCursor(Cursor input, Function<@Nullable Object, Boolean> keep) {
        this.input = input;
        this.keep = keep;
    }

    @Override
    public @Nullable Object next() throws Exception {
        Object record;
        do {
            record = input.next();
        } while (record != END && !keep.call(record));
        return record;
    }
}

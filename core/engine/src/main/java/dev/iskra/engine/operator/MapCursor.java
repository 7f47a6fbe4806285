package dev.iskra.engine.operator;

import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;

/** A template of {@link CallSites}. */
final class MapCursor implements Cursor {
    private final Cursor input;
    private final Function<@Nullable Object, ?> function;

    MapCursor(Cursor input, Function<@Nullable Object, ?> function) {
        this.input = input;
        this.function = function;
    }

    @Override
    public @Nullable Object next() throws Exception {
        Object record = input.next();
        return record == END ? END : function.call(record);
    }
}

package dev.iskra.engine.operator;

import dev.iskra.engine.codec.Copier;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** Emits one record, all of its input folded, or none if there was nothing to start from. A template of {@link CallSites}. */
final class ReduceLoop implements Cursor {
    private final Cursor input;
    private final Function2<@Nullable Object, @Nullable Object, ?> merge;
    private final Copier copier;
    private final @Nullable Object[] zero;
    private boolean done;

    /** {@code zero} holds the value to start from, if there is one. */
    ReduceLoop(
            Cursor input,
            Function2<@Nullable Object, @Nullable Object, ?> merge,
            Copier copier,
            @Nullable Object[] zero) {
        this.zero = zero;
        this.input = input;
        this.merge = merge;
        this.copier = copier;
    }

    @Override
    public @Nullable Object next() throws Exception {
        Object first = done ? END : zero.length > 0 ? zero[0] : input.next();
        done = true;
        if (first == END) {
            return END;
        }
        // The function may change or keep either argument, and the records may be cached or reused.
        Object folded = copier.copy(first);
        for (Object record = input.next(); record != END; record = input.next()) {
            folded = merge.call(folded, copier.copy(record));
        }
        return folded;
    }
}

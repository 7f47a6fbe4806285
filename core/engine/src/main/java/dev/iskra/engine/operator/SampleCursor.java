package dev.iskra.engine.operator;

import dev.iskra.engine.sampling.Draws;
import org.jspecify.annotations.Nullable;

/** A template of {@link CallSites}. */
final class SampleCursor implements Cursor {
    private final Cursor input;
    private final Draws draws;
    private @Nullable Object repeated;
    private int repeats;

    SampleCursor(Cursor input, Draws draws) {
        this.input = input;
        this.draws = draws;
    }

    @Override
    public @Nullable Object next() throws Exception {
        if (repeats > 0) {
            repeats--;
            return repeated;
        }
        for (Object record = input.next(); record != END; record = input.next()) {
            int copies = draws.copiesOf(record);
            if (copies > 1) {
                repeated = record;
                repeats = copies - 1;
            }
            if (copies > 0) {
                return record;
            }
        }
        return END;
    }
}

package dev.iskra.engine.operator;

import dev.iskra.engine.Unchecked;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Shows a cursor to a user's function. A template of {@link CallSites}. */
final class CursorIterator implements Iterator<@Nullable Object> {
    private final Cursor input;
    private @Nullable Object ahead;
    private boolean fetched;

    CursorIterator(Cursor input) {
        this.input = input;
    }

    @Override
    public boolean hasNext() {
        if (!fetched) {
            try {
                ahead = input.next();
            } catch (Exception e) {
                throw Unchecked.rethrow(e);
            }
            fetched = true;
        }
        return ahead != Cursor.END;
    }

    @Override
    public @Nullable Object next() {
        if (!hasNext()) {
            throw new NoSuchElementException("The partition has no more records");
        }
        fetched = false;
        return ahead;
    }
}

package dev.iskra.engine.operator;

import org.jspecify.annotations.Nullable;

/**
 * One partition's records, pulled one at a time. Nothing is buffered between narrow steps, so a consumer stops the
 * whole chain by not asking again. Null is a record like any other.
 */
public interface Cursor {
    Object END = new Object();

    /** Nobody calls it again once it has returned {@link #END}. */
    @Nullable
    Object next() throws Exception;
}

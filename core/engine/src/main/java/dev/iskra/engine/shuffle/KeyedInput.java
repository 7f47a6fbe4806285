package dev.iskra.engine.shuffle;

import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.keys.KeyTable;
import org.jspecify.annotations.Nullable;

/** A partition of pairs, read without making a tuple for each. For one thread. */
public interface KeyedInput extends KeyTable.KeyOwner {
    /** Moves to the next pair, about which the other methods then tell. */
    boolean advance() throws Exception;

    /** Valid until the next {@link #advance}. */
    @Nullable
    Object key();

    /** Valid until the next {@link #advance}. Ask for a pair's value once, in one of the four ways. */
    @Nullable
    Object value() throws Exception;

    /** The value as the caller's own, to keep or to change. */
    @Nullable
    Object ownValue() throws Exception;

    void writeValue(PageWriter target) throws Exception;

    /** Keeps the value in its cheapest form, and returns a handle for {@link #held}. */
    long hold() throws Exception;

    @Nullable
    Object held(long handle) throws Exception;

    void writeHeld(long handle, PageWriter target) throws Exception;

    /** What the held values take of the heap. */
    long heldBytes();

    /** After this, no handle from before is valid. */
    void forgetHeld();

    /** A hint that these will be asked for next. */
    default void prefetch(long[] handles, int from, int to) {}
}

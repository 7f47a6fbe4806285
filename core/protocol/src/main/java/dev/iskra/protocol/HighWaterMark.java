package dev.iskra.protocol;

/** Drops the outputs that a recovering or deposed scheduler sends again. For one thread. */
public final class HighWaterMark {
    private long offset = -1;
    private int index;

    /** Moves the mark to the message, unless it is there or beyond already. */
    public boolean advanceTo(Positioned message) {
        if (message.offset() < offset || (message.offset() == offset && message.index() <= index)) {
            return false;
        }
        offset = message.offset();
        index = message.index();
        return true;
    }
}

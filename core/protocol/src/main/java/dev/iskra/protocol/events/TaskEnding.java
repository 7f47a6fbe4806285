package dev.iskra.protocol.events;

/** How a task's attempt ended. */
public enum TaskEnding {
    SUCCEEDED,
    FAILED,
    /** A block server was away. */
    BLOCKS_UNAVAILABLE,
    EXECUTOR_LOST,
    KILLED;

    public boolean isFailure() {
        return this != SUCCEEDED && this != KILLED;
    }
}

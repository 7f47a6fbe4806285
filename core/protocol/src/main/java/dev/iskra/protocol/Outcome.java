package dev.iskra.protocol;

/** How a task attempt ended. */
public sealed interface Outcome {
    record WroteShuffle(MapOutput output) implements Outcome {}

    record Returned(Payload result) implements Outcome {}

    /** The task's own fault, which counts against it. */
    record Failed(Failure failure, boolean retriable) implements Outcome {}

    /**
     * A block server's fault.
     *
     * @param shuffle the shuffle whose output on that server could not be read, or {@link #NO_SHUFFLE}
     */
    record BlocksUnavailable(String server, int shuffle, String problem) implements Outcome {
        public static final int NO_SHUFFLE = -1;
    }

    /** Memory ran out while other applications' tasks ran in the same process, so the fault may be theirs. */
    record Crowded() implements Outcome {}

    record Killed() implements Outcome {}
}

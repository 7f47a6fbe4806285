package dev.iskra.protocol.batches;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A batch as it stands. Times are milliseconds since the epoch.
 *
 * @param position its place in the queue, from 1; 0 while it is handed to an executor
 * @param attempt how often its driver was started
 * @param applications the latest that its drivers have opened
 * @param executor the address of the one that last had its driver
 * @param dismissed whether a client has asked to forget it, as those of Livy and Spark do
 */
public record Batch(
        int id,
        Ticket ticket,
        State state,
        @Nullable Integer position,
        int attempt,
        List<String> applications,
        @Nullable String executor,
        @Nullable Integer exitCode,
        @Nullable String failure,
        long submitted,
        @Nullable Long started,
        @Nullable Long ended,
        boolean dismissed) {
    public enum State {
        QUEUED,
        RUNNING,
        SUCCESS,
        FAILED,
        KILLED;

        public boolean isFinal() {
            return this != QUEUED && this != RUNNING;
        }

        /** As users read and write it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The caller to whom the scheduler sends a batch when it ends. No application's id has a slash. */
    public static String watchersOf(int id) {
        return "batch/" + id;
    }
}

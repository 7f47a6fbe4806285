package dev.iskra.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an application wants its tasks scheduled.
 *
 * @param maxFailures how often one task may fail before its job does
 * @param queue its pool among the platform's
 * @param maxTasks how many of its tasks may run at a time
 * @param pools null if its jobs run in the order of their submission
 */
public record Policy(
        int maxFailures,
        String queue,
        int maxTasks,
        @Nullable List<Pool> pools,
        @Nullable Speculation speculation) {
    /**
     * When a task gets a second attempt beside its first.
     *
     * @param finishedPercent how much of its stage must have finished
     * @param slowerPercent how long it must have run, in percent of the finished tasks' mean
     */
    public record Speculation(int finishedPercent, int slowerPercent, long minMillis) {}

    public static Policy plain(int maxFailures) {
        return new Policy(maxFailures, Pool.DEFAULT, Integer.MAX_VALUE, null, null);
    }
}

package dev.iskra.scheduling;

import java.util.List;
import java.util.stream.Stream;

/**
 * What has gone wrong with one task.
 *
 * @param failedOn the executor of each failure that counts against it
 * @param failedAt the tick of the last
 * @param losses how often its executor died under it
 * @param suspect whether it may have harmed other tasks, and so must run alone
 */
record Setbacks(List<String> failedOn, long failedAt, int losses, boolean suspect) {
    static final Setbacks NONE = new Setbacks(List.of(), 0, 0, false);

    Setbacks withFailure(String executor, long tick) {
        return new Setbacks(
                Stream.concat(failedOn.stream(), Stream.of(executor)).toList(), tick, losses, suspect);
    }

    /** Most executors die through no task's fault, and to run alone leaves slots idle: so the first loss is free. */
    Setbacks withLoss() {
        return new Setbacks(failedOn, failedAt, losses + 1, suspect || losses > 0);
    }

    Setbacks asSuspect() {
        return new Setbacks(failedOn, failedAt, losses, true);
    }

    boolean restrictPlacement() {
        return suspect || !failedOn.isEmpty();
    }
}

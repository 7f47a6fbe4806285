package dev.iskra.scheduling;

import dev.iskra.protocol.events.TaskAttempt;
import org.jspecify.annotations.Nullable;

/**
 * One try at a task, which an executor holds.
 *
 * @param tick when it was launched
 * @param alone whether it has its executor to itself
 * @param told null if listeners do not see it
 */
record Attempt(
        long id,
        Stage stage,
        int partition,
        Executor executor,
        String blockServer,
        long tick,
        boolean alone,
        @Nullable TaskAttempt told) {}

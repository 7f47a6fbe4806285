package dev.iskra.protocol.events;

/**
 * One try at a task.
 *
 * @param number how often the task has failed before
 * @param launched when the scheduler sent it off. It may then have waited for a slot
 */
public record TaskAttempt(
        long id,
        int stage,
        int stageAttempt,
        int partition,
        int number,
        String executor,
        String host,
        boolean speculative,
        long launched) {}

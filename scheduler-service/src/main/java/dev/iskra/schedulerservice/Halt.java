package dev.iskra.schedulerservice;

import org.slf4j.LoggerFactory;

/** Ends the process at once, before anything later can be sent. A successor replays from the last snapshot. */
final class Halt {
    private Halt() {}

    static Error because(String reason, Throwable cause) {
        LoggerFactory.getLogger(Halt.class).error("Halting: {}", reason, cause);
        Runtime.getRuntime().halt(1);
        return new AssertionError(cause);
    }
}

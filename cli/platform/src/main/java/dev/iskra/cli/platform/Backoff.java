package dev.iskra.cli.platform;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** How long to wait before a restart: briefly at first, longer while a process keeps dying young. */
final class Backoff {
    private static final Duration FIRST = Duration.ofMillis(250);
    private static final Duration LONGEST = Duration.ofSeconds(30);
    private static final Duration STABLE = Duration.ofSeconds(30);

    private Duration next = FIRST;

    Duration after(Duration lifetime) {
        Duration delay = lifetime.compareTo(STABLE) >= 0 ? FIRST : next;
        next = Collections.min(List.of(delay.multipliedBy(2), LONGEST));
        return delay;
    }
}

package dev.iskra.scheduling;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** The executors that one application avoids for a while, since its tasks fail there and succeed elsewhere. */
final class Exclusions {
    private static final int STRIKES_UNTIL_EXCLUDED = 3;

    /** Short, since to try the executor again costs only a few retries. */
    private static final int EXCLUDED_TICKS = 30;

    private final Map<String, Strikes> byExecutor = new TreeMap<>();

    /** How many tasks have succeeded after failing on the executor, with no success of its own since. */
    record Strikes(int count, long lastTick) {}

    void restore(Map<String, Strikes> saved) {
        byExecutor.putAll(saved);
    }

    Map<String, Strikes> snapshot() {
        return new TreeMap<>(byExecutor);
    }

    boolean excludes(Executor executor) {
        Strikes strikes = byExecutor.isEmpty() ? null : byExecutor.get(executor.id);
        return strikes != null && strikes.count() >= STRIKES_UNTIL_EXCLUDED;
    }

    boolean isEmpty() {
        return byExecutor.isEmpty();
    }

    void succeeded(String executor, List<String> failedOn, long tick) {
        for (String other : failedOn.isEmpty() ? failedOn : new TreeSet<>(failedOn)) {
            byExecutor.merge(other, new Strikes(1, tick), (earlier, first) -> new Strikes(earlier.count() + 1, tick));
        }
        byExecutor.remove(executor);
    }

    void expire(long tick) {
        byExecutor.values().removeIf(strikes -> tick - strikes.lastTick() > EXCLUDED_TICKS);
    }
}

package dev.iskra.catalogservice.history;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.events.Texts;
import java.util.Map;
import java.util.TreeMap;

/** The attempts of some tasks, counted and added up. */
public final class Tally {
    private static final int MAX_KILL_REASONS = 20;
    private static final int MAX_REASON_CHARS = 200;

    public int active;
    public int succeeded;
    public int failed;
    public int killed;
    public long durationMillis;
    public Metrics metrics = Metrics.NONE;
    public final Map<String, Integer> killReasons = new TreeMap<>();

    void add(Event.TaskEnded end, boolean wasActive) {
        active -= wasActive && active > 0 ? 1 : 0;
        succeeded += end.ending() == TaskEnding.SUCCEEDED ? 1 : 0;
        failed += end.ending().isFailure() ? 1 : 0;
        durationMillis += end.time() - end.task().launched();
        metrics = metrics.plus(end.metrics());
        if (end.ending() == TaskEnding.KILLED) {
            killed++;
            String reason = Texts.clip(requireNonNullElse(end.reason(), ""), MAX_REASON_CHARS);
            if (killReasons.size() < MAX_KILL_REASONS || killReasons.containsKey(reason)) {
                killReasons.merge(reason, 1, Integer::sum);
            }
        }
    }
}

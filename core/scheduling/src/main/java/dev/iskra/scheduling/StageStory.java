package dev.iskra.scheduling;

import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.Metrics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What listeners are told of a stage. An attempt lasts from when a job needs the stage until it is finished or none does. */
final class StageStory {
    int attempt = -1;
    boolean planned;
    boolean submitted;
    int completedTasks;
    int failedTasks;
    Metrics metrics = Metrics.NONE;

    /** By id, the last update of each that has a total. */
    final Map<Long, Accumulated> accumulators = new TreeMap<>();

    record Saved(
            int attempt,
            boolean planned,
            boolean submitted,
            int completedTasks,
            int failedTasks,
            Metrics metrics,
            List<Accumulated> accumulators) {}

    void restore(Saved saved) {
        attempt = saved.attempt();
        planned = saved.planned();
        submitted = saved.submitted();
        completedTasks = saved.completedTasks();
        failedTasks = saved.failedTasks();
        metrics = saved.metrics();
        saved.accumulators().forEach(last -> accumulators.put(last.id(), last));
    }

    Saved snapshot() {
        return new Saved(
                attempt, planned, submitted, completedTasks, failedTasks, metrics, List.copyOf(accumulators.values()));
    }

    void endAttempt() {
        planned = false;
        submitted = false;
        completedTasks = 0;
        failedTasks = 0;
        metrics = Metrics.NONE;
        accumulators.clear();
    }
}

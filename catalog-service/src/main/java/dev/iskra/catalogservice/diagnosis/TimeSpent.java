package dev.iskra.catalogservice.diagnosis;

import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Where a stage's time went.
 *
 * @param wallMillis from its submission to its end, or to now
 * @param idleMillis how much of that none of its tasks had a slot
 * @param taskNanos the time in slots of the tasks that have ended
 */
public record TimeSpent(long wallMillis, long idleMillis, Map<Phase, Long> taskNanos) {
    public static TimeSpent of(StageRecord stage, List<StoredTask> tasks, long now) {
        long[] nanos = new long[Phase.values().length];
        tasks.forEach(task -> Phase.split(task, nanos));
        Map<Phase, Long> byPhase = new EnumMap<>(Phase.class);
        for (Phase phase : Phase.values()) {
            byPhase.put(phase, phase.in(nanos));
        }
        long wall = stage.wallMillis(now);
        // Tasks that are no longer retained were not idle time.
        boolean whole = tasks.size() >= stage.tasks.succeeded + stage.tasks.failed + stage.tasks.killed;
        return new TimeSpent(wall, whole ? Math.max(0, wall - coveredMillis(tasks)) : 0, byPhase);
    }

    long totalNanos() {
        return taskNanos.values().stream().mapToLong(Long::longValue).sum();
    }

    long nanosIn(Phase phase) {
        return taskNanos.getOrDefault(phase, 0L);
    }

    /** The length of the union of the tasks' times in slots, which does not depend on which start goes with which end. */
    private static long coveredMillis(List<StoredTask> tasks) {
        long[] starts = new long[tasks.size()];
        long[] ends = new long[tasks.size()];
        Arrays.setAll(ends, i -> tasks.get(i).until());
        Arrays.setAll(starts, i -> ends[i] - tasks.get(i).busyMillis());
        Arrays.sort(starts);
        Arrays.sort(ends);
        long covered = 0;
        for (int i = 0; i < starts.length; i++) {
            covered += ends[i] - (i == 0 ? starts[0] : Math.max(starts[i], ends[i - 1]));
        }
        return covered;
    }
}

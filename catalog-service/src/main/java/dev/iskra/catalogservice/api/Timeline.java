package dev.iskra.catalogservice.api;

import dev.iskra.catalogservice.diagnosis.Phase;
import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.TaskEnding;
import java.util.Comparator;
import java.util.List;

/**
 * When a stage's tasks had their slots. Times are milliseconds from the stage's submission.
 *
 * @param ended how many tasks ended in each of equal parts of {@code millis}
 * @param tasks all of them or, of more than can be drawn, those that have not succeeded and the longest
 */
record Timeline(long millis, int[] ended, int total, List<Bar> tasks) {
    private static final int MAX_BARS = 1_000;
    private static final int PARTS = 100;

    /** {@code nanos} is by {@link Phase}, in their order. */
    record Bar(
            long taskId,
            long index,
            String executorId,
            TaskViews.Status status,
            long start,
            long millis,
            long[] nanos) {}

    static Timeline of(StageRecord stage, List<StoredTask> tasks, long wallMillis) {
        long origin = stage.submitted == null ? stage.plan.time() : stage.submitted;
        long millis = Math.max(
                1,
                Math.max(
                        wallMillis,
                        tasks.stream().mapToLong(StoredTask::until).max().orElse(origin) - origin));
        int[] ended = new int[PARTS];
        for (StoredTask task : tasks) {
            if (task.ending() != null) {
                ended[(int) Math.min(PARTS - 1, Math.max(0, task.until() - origin) * PARTS / millis)]++;
            }
        }
        long[] ranks = tasks.stream().mapToLong(Timeline::rank).sorted().toArray();
        long least = ranks.length > MAX_BARS ? ranks[ranks.length - MAX_BARS] : 0;
        return new Timeline(
                millis,
                ended,
                tasks.size(),
                tasks.stream()
                        .filter(task -> rank(task) >= least)
                        .sorted(Comparator.comparingLong(Timeline::rank).reversed())
                        .limit(MAX_BARS)
                        .map(task -> barOf(task, origin))
                        .sorted(Comparator.comparingLong(Bar::start).thenComparingLong(Bar::taskId))
                        .toList());
    }

    private static long rank(StoredTask task) {
        return task.ending() == TaskEnding.SUCCEEDED
                ? task.get(Metric.DESERIALIZE_NANOS) + task.get(Metric.RUN_NANOS)
                : Long.MAX_VALUE;
    }

    private static Bar barOf(StoredTask task, long origin) {
        long[] nanos = new long[Phase.values().length];
        Phase.split(task, nanos);
        return new Bar(
                task.id(),
                task.partition(),
                task.executor(),
                TaskViews.statusOf(task),
                Math.max(0, task.until() - task.busyMillis() - origin),
                task.busyMillis(),
                nanos);
    }
}

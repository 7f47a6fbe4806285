package dev.iskra.catalogservice.diagnosis;

import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Says what a slow stage waited on most. */
final class Waits {
    private static final long SLOW_MILLIS = 1_000;
    private static final int MANY_TASKS = 1_000;
    private static final long TINY_TASK_NANOS = 2_000_000;

    private Waits() {}

    static Optional<Finding> of(StageRecord stage, List<StoredTask> tasks, TimeSpent time) {
        if (time.wallMillis() < SLOW_MILLIS) {
            return Optional.empty();
        }
        // The mean hides one long task among many empty ones, and knows nothing of those that still run.
        if (tasks.size() >= MANY_TASKS
                && time.totalNanos() / tasks.size() < TINY_TASK_NANOS
                && tasks.stream().allMatch(task -> 2 * task.busyMillis() < time.wallMillis())) {
            return found(
                    stage,
                    "It waited on scheduling: its " + Words.count(tasks.size(), "task") + " took under 2 ms on average",
                    "Starting such a task costs more than its work. Use fewer partitions, for instance with coalesce().");
        }
        if (2 * time.idleMillis() >= time.wallMillis()) {
            return found(
                    stage,
                    "It waited for a slot for " + Words.time(time.idleMillis()) + " of its "
                            + Words.time(time.wallMillis()),
                    "None of its tasks ran in that time. Look for other stages that held the slots, and for executors that were away or still loading the job's jars.");
        }
        if (time.totalNanos() == 0) {
            return Optional.empty();
        }
        Phase most = Collections.max(List.of(Phase.values()), Comparator.comparingLong(time::nanosIn));
        String spent = "Its tasks spent " + Words.percent(time.nanosIn(most), time.totalNanos()) + " of their time ";
        return switch (most) {
            case DESERIALIZING ->
                found(
                        stage,
                        spent + "loading the job's functions",
                        "Each task gets its own copy of all that they capture. Broadcast large values instead.");
            case SHUFFLE_READ ->
                found(
                        stage,
                        spent + "waiting for shuffle input",
                        "Shuffle less by filtering or combining first, or add block servers.");
            case SHUFFLE_WRITE ->
                found(
                        stage,
                        spent + "writing shuffle output",
                        "Shuffle less: reduceByKey and aggregateByKey combine before the shuffle, and groupByKey does not.");
            case GC -> Optional.empty(); // It has a finding of its own.
            case COMPUTING ->
                found(
                        stage,
                        spent + "computing",
                        "It waited on the processors. Cheaper functions would shorten it, and so would more slots if it has the partitions to fill them.");
            case BLOCKED ->
                found(
                        stage,
                        spent + "blocked",
                        "They were off the processor: waiting for files, other services, locks or sleep, or for cores that other threads held.");
        };
    }

    private static Optional<Finding> found(StageRecord stage, String title, String advice) {
        return Optional.of(Finding.of(Finding.Kind.WAIT, stage, title, advice));
    }
}

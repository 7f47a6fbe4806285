package dev.iskra.catalogservice.diagnosis;

import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import dev.iskra.protocol.events.TaskEnding;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Names the few partitions that hold a stage up: because they have more data, or else just take longer. */
final class Imbalance {
    private static final int TIMES_THE_MEDIAN = 4;
    private static final int NAMED = 5;
    private static final long LEAST_SKEWED_MILLIS = 100;
    private static final long LEAST_STRAGGLER_MILLIS = 1_000;
    private static final String SKEW = "Partition %d read %s, and the median partition %s";
    private static final String SPREAD =
            "A few keys or files hold much of the data. Combine first with reduceByKey, salt the hot keys, "
                    + "broadcast a join's small side, or split large files.";

    private record Outliers(List<StoredTask> tasks, long median) {
        StoredTask worst() {
            return tasks.get(0);
        }
    }

    private Imbalance() {}

    static Optional<Finding> of(StageRecord stage, List<StoredTask> tasks, long wallMillis) {
        List<StoredTask> succeeded = tasks.stream()
                .filter(task -> task.ending() == TaskEnding.SUCCEEDED)
                .toList();
        // A heavy partition matters only if the stage waits for it.
        long felt = Math.max(LEAST_SKEWED_MILLIS, wallMillis / 4);
        return outliers(succeeded, StoredTask::recordsRead, felt)
                .map(heavy -> finding(
                        Finding.Kind.SKEW,
                        stage,
                        heavy,
                        SKEW,
                        Words.count(heavy.worst().recordsRead(), "record"),
                        Words.count(heavy.median(), "record"),
                        SPREAD))
                .or(() -> outliers(succeeded, StoredTask::bytesRead, felt)
                        .map(heavy -> finding(
                                Finding.Kind.SKEW,
                                stage,
                                heavy,
                                SKEW,
                                Words.size(heavy.worst().bytesRead()),
                                Words.size(heavy.median()),
                                SPREAD)))
                .or(() -> stragglers(stage, tasks, wallMillis));
    }

    private static Optional<Finding> stragglers(StageRecord stage, List<StoredTask> tasks, long wallMillis) {
        List<StoredTask> counted = tasks.stream()
                .filter(task -> task.ending() == null || task.ending() == TaskEnding.SUCCEEDED)
                .toList();
        return outliers(counted, StoredTask::busyMillis, Math.max(LEAST_STRAGGLER_MILLIS, wallMillis / 2))
                .map(
                        slow -> finding(
                                Finding.Kind.STRAGGLER,
                                stage,
                                slow,
                                slow.worst().ending() == null
                                        ? "Partition %d has run for %s, and the median task for %s"
                                        : "Partition %d took %s, and the median task %s",
                                Words.time(slow.worst().busyMillis()),
                                Words.time(slow.median()),
                                "Look for records that cost more than others, or a slow executor. For the latter, spark.speculation=true runs such tasks twice."));
    }

    private static Optional<Outliers> outliers(
            List<StoredTask> tasks, ToLongFunction<StoredTask> weight, long feltMillis) {
        if (tasks.stream().noneMatch(task -> task.busyMillis() >= feltMillis)) {
            return Optional.empty();
        }
        long[] weights = tasks.stream().mapToLong(weight).sorted().toArray();
        long median = weights[(weights.length - 1) / 2];
        // With most partitions empty, any other is many times the median.
        double bar = Math.max(
                (double) TIMES_THE_MEDIAN * median,
                1.5 * Arrays.stream(weights).average().orElse(0));
        List<StoredTask> worst = tasks.stream()
                .filter(task -> weight.applyAsLong(task) > bar)
                .sorted(Comparator.comparingLong(weight).reversed())
                .limit(NAMED)
                .toList();
        return !worst.isEmpty() && worst.get(0).busyMillis() >= feltMillis
                ? Optional.of(new Outliers(worst, median))
                : Optional.empty();
    }

    private static Finding finding(
            Finding.Kind kind,
            StageRecord stage,
            Outliers outliers,
            String title,
            String most,
            String median,
            String advice) {
        return Finding.of(
                        kind,
                        stage,
                        String.format(Locale.ROOT, title, outliers.worst().partition(), most, median),
                        advice)
                .naming(outliers.tasks().stream()
                        .map(task -> new Finding.Partition(
                                task.partition(),
                                task.executor(),
                                task.recordsRead(),
                                task.bytesRead(),
                                task.busyMillis()))
                        .toList());
    }
}

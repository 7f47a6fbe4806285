package dev.iskra.catalogservice.diagnosis;

import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import dev.iskra.protocol.events.Metric;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what has cost an application's stages time. */
public final class Diagnosis {
    private static final long LEAST_GC_NANOS = 200_000_000;
    private static final int GC_SHARE = 5;

    private final Recomputation recomputation;

    /** Takes all the stages of the application. */
    public Diagnosis(List<StageRecord> stages) {
        recomputation = new Recomputation(stages);
    }

    public List<Finding> of(StageRecord stage, List<StoredTask> tasks, TimeSpent time) {
        Stream<Finding> own = Stream.of(
                        Waits.of(stage, tasks, time),
                        Imbalance.of(stage, tasks, time.wallMillis()),
                        spill(stage),
                        collections(stage, time),
                        retries(stage))
                .flatMap(Optional::stream);
        return Stream.concat(own, recomputation.in(stage).stream()).toList();
    }

    private static Optional<Finding> spill(StageRecord stage) {
        long bytes = stage.tasks.metrics.get(Metric.DISK_SPILLED_BYTES);
        return bytes == 0
                ? Optional.empty()
                : Optional.of(
                        Finding.of(
                                Finding.Kind.SPILL,
                                stage,
                                "It spilled " + Words.size(bytes) + " to disk",
                                "Its partitions did not fit in memory. Use more of them, or more memory: --executor-memory, or --driver-memory for a local run."));
    }

    private static Optional<Finding> collections(StageRecord stage, TimeSpent time) {
        long nanos = time.nanosIn(Phase.GC);
        return nanos < LEAST_GC_NANOS || nanos < time.totalNanos() / GC_SHARE
                ? Optional.empty()
                : Optional.of(
                        Finding.of(
                                Finding.Kind.GC,
                                stage,
                                "Its tasks spent " + Words.percent(nanos, time.totalNanos())
                                        + " of their time in garbage collection",
                                "Give the JVM more memory, keep fewer objects alive in each task, or cache with MEMORY_ONLY_SER."));
    }

    /** A stage that failed has its failure to show instead. */
    private static Optional<Finding> retries(StageRecord stage) {
        boolean failed = stage.end != null && stage.end.failure() != null;
        return failed || stage.tasks.failed == 0
                ? Optional.empty()
                : Optional.of(Finding.of(
                        Finding.Kind.RETRIES,
                        stage,
                        Words.count(stage.tasks.failed, "task") + " failed and ran again",
                        "The stage's list of failed tasks has each one's error."));
    }
}

package dev.iskra.executorservice;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.events.Metric;
import dev.iskra.support.Buckets;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** What the executor's tasks add up to. No label names an application, so the series do not grow with use. */
final class TaskMeters {
    private static final Map<Metric, String> FLOWS = Map.of(
            Metric.INPUT_BYTES,
            "input",
            Metric.OUTPUT_BYTES,
            "output",
            Metric.SHUFFLE_READ_BYTES,
            "shuffle_read",
            Metric.SHUFFLE_WRITE_BYTES,
            "shuffle_write",
            Metric.DISK_SPILLED_BYTES,
            "spill",
            Metric.RESULT_BYTES,
            "result");

    private final Timer times;
    private final Map<Class<?>, Counter> outcomes = new HashMap<>();
    private final Map<Metric, Counter> bytes = new EnumMap<>(Metric.class);

    TaskMeters(MeterRegistry metrics) {
        times = Timer.builder("iskra.executor.task")
                .serviceLevelObjectives(Buckets.upTo(Duration.ofHours(1)))
                .register(metrics);
        for (Class<?> outcome : Outcome.class.getPermittedSubclasses()) {
            outcomes.put(outcome, metrics.counter("iskra.executor.tasks.ended", "outcome", outcome.getSimpleName()));
        }
        FLOWS.forEach((metric, flow) -> bytes.put(
                metric,
                Counter.builder("iskra.executor.moved")
                        .baseUnit("bytes")
                        .tag("flow", flow)
                        .register(metrics)));
    }

    void record(Input.TaskEnded task) {
        times.record(task.micros(), TimeUnit.MICROSECONDS);
        requireNonNull(outcomes.get(task.outcome().getClass())).increment();
        bytes.forEach(
                (metric, counter) -> counter.increment((double) task.metrics().get(metric)));
    }
}

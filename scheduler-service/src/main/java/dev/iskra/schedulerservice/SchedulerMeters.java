package dev.iskra.schedulerservice;

import dev.iskra.protocol.Roster;
import dev.iskra.scheduling.Scheduler;
import dev.iskra.support.Delivery;
import dev.iskra.support.Topics;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The platform as the leader saw it at its last tick. A replica that stands by reports zeros, so sums are right. */
final class SchedulerMeters {
    private static final View STANDING_BY = new View(new Roster(List.of(), List.of(), List.of(), 0, 0), 0, 0);

    private final MeterRegistry metrics;
    private final Counter applied;
    private final Delivery delivery;
    private volatile View view = STANDING_BY;

    private record View(Roster roster, int queuedBatches, int runningBatches) {}

    SchedulerMeters(Ticker ticker, Topics topics, MeterRegistry metrics) {
        this.metrics = metrics;
        applied = metrics.counter("iskra.scheduler.inputs");
        delivery = new Delivery(topics.inbox(), metrics);
        gauge("leading", seen -> ticker.isLeading() ? 1 : 0);
        gauge("backlog", seen -> (double) seen.roster().backlog());
        gauge("applications", seen -> seen.roster().applications());
        gauge("executors", seen -> seen.roster().executors().size());
        gauge(
                "slots",
                seen -> seen.roster().executors().stream()
                        .mapToInt(Roster.Member::slots)
                        .sum());
        gauge(
                "slots.busy",
                seen -> seen.roster().executors().stream()
                        .mapToInt(executor -> Math.min(executor.slots(), executor.tasks()))
                        .sum());
        gauge("batches.queued", View::queuedBatches);
        gauge("batches.running", View::runningBatches);
    }

    void read(ConsumerRecord<?, ?> record, int inputs) {
        delivery.record(record);
        applied.increment(inputs);
    }

    void observe(Scheduler scheduler) {
        view = new View(scheduler.roster(), scheduler.queuedBatches(), scheduler.runningBatches());
    }

    void standBy() {
        view = STANDING_BY;
    }

    private void gauge(String name, ToDoubleFunction<View> value) {
        Gauge.builder("iskra.scheduler." + name, () -> value.applyAsDouble(view))
                .register(metrics);
    }
}

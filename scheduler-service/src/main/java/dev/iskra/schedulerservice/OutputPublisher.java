package dev.iskra.schedulerservice;

import dev.iskra.protocol.Output;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.BatchEvents;
import dev.iskra.support.EventJson;
import dev.iskra.support.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.stereotype.Component;

/** Sends the scheduler's outputs to their topics, all of one reader's in as few records as possible. */
@Component
final class OutputPublisher {
    private static final Duration ACKNOWLEDGE_TIMEOUT = Duration.ofSeconds(3);

    private final KafkaTemplate<String, byte[]> kafka;
    private int unacknowledged;

    OutputPublisher(KafkaTemplate<String, byte[]> kafka) {
        this.kafka = kafka;
    }

    void publish(List<Positioned> messages) {
        Map<String, List<Positioned>> orders = new LinkedHashMap<>();
        Map<String, List<Positioned>> replies = new LinkedHashMap<>();
        List<ProducerRecord<String, byte[]>> events = new ArrayList<>();
        for (Positioned message : messages) {
            Output output = message.output();
            if (output instanceof Output.ToWorker toWorker) {
                orders.computeIfAbsent(toWorker.worker(), unused -> new ArrayList<>())
                        .add(message);
            } else if (output instanceof Output.ToListeners toListeners) {
                events.add(new ProducerRecord<>(
                        Topics.EVENTS, toListeners.event().application(), EventJson.write(toListeners.event())));
            } else if (output instanceof Output.ToBatchListeners toListeners) {
                events.add(BatchEvents.recordOf(toListeners.event()));
            } else if (output instanceof Output.ToCaller toCaller) {
                replies.computeIfAbsent(toCaller.caller(), unused -> new ArrayList<>())
                        .add(message);
            } else {
                String reader = output instanceof Output.ToDriver toDriver ? toDriver.application() : Topics.GATEWAYS;
                replies.computeIfAbsent(reader, unused -> new ArrayList<>()).add(message);
            }
        }
        try {
            orders.forEach((worker, batch) -> send(Topics.TASKS, Topics.laneOf(worker), worker, batch));
            replies.forEach((reader, batch) -> send(Topics.REPLIES, 0, reader, batch));
            events.forEach(this::send);
        } catch (RuntimeException e) {
            throw Halt.because("an output cannot be sent", e);
        }
    }

    /** Returns false if the broker takes too long. */
    synchronized boolean awaitAcknowledged() {
        long deadline = System.nanoTime() + ACKNOWLEDGE_TIMEOUT.toNanos();
        try {
            while (unacknowledged > 0 && System.nanoTime() < deadline) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return unacknowledged == 0;
    }

    private void send(String topic, int partition, String key, List<Positioned> batch) {
        for (byte[] packed : Wire.pack(Positioned.class, batch)) {
            send(new ProducerRecord<>(topic, partition, key, packed));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles both ends.
    private void send(ProducerRecord<String, byte[]> record) {
        count(1);
        kafka.send(record).whenComplete((result, failure) -> {
            if (failure != null) {
                throw Halt.because("the broker refused an output", failure);
            }
            count(-1);
        });
    }

    private synchronized void count(int change) {
        unacknowledged += change;
        notifyAll();
    }
}

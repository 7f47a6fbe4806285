package dev.iskra.schedulerservice;

import dev.iskra.protocol.Output;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.events.Notice;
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
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Sends the scheduler's outputs to their topics, all of one reader's in as few records as possible. */
@Component
final class OutputPublisher {
    private static final Duration ACKNOWLEDGE_TIMEOUT = Duration.ofSeconds(3);
    private static final long GATHER_MILLIS = 100;
    private static final int MAX_HELD_EVENTS = 50_000;

    private final KafkaTemplate<String, byte[]> kafka;
    private final Topics topics;
    private int unacknowledged;

    /** By reader, the replies that only tell of events. They go with its next other reply, so that they cost it no wake-up. */
    private final Map<String, List<Positioned>> heldReplies = new LinkedHashMap<>();

    private final List<Notice> heldEvents = new ArrayList<>();

    /** Keeps events in order, without holding up a job while they are written. */
    private final Object writingEvents = new Object();

    OutputPublisher(KafkaTemplate<String, byte[]> kafka, Topics topics) {
        this.topics = topics;
        this.kafka = kafka;
    }

    void publish(List<Positioned> messages) {
        Map<String, List<Positioned>> orders = new LinkedHashMap<>();
        Map<String, List<Positioned>> replies = new LinkedHashMap<>();
        List<ProducerRecord<String, byte[]>> events = new ArrayList<>();
        List<Notice> notices = new ArrayList<>();
        for (Positioned message : messages) {
            Output output = message.output();
            if (output instanceof Output.ToWorker toWorker) {
                orders.computeIfAbsent(toWorker.worker(), unused -> new ArrayList<>())
                        .add(message);
            } else if (output instanceof Output.ToListeners toListeners) {
                notices.add(new Notice(message.offset(), message.index(), toListeners.event()));
            } else if (output instanceof Output.ToBatchListeners toListeners) {
                events.add(BatchEvents.recordOf(toListeners.event(), topics));
            } else if (output instanceof Output.ToCaller toCaller) {
                replies.computeIfAbsent(toCaller.caller(), unused -> new ArrayList<>())
                        .add(message);
            } else {
                String reader = output instanceof Output.ToDriver toDriver ? toDriver.application() : Topics.GATEWAYS;
                replies.computeIfAbsent(reader, unused -> new ArrayList<>()).add(message);
            }
        }
        try {
            orders.forEach((worker, batch) -> send(topics.tasks(), Topics.laneOf(worker), worker, batch));
            replies.forEach(this::reply);
            events.forEach(this::send);
            if (hold(notices) > MAX_HELD_EVENTS) {
                sendHeldEvents();
            }
        } catch (RuntimeException e) {
            throw Halt.because("an output cannot be sent", e);
        }
    }

    /** Events gather for a moment, so that many share a record and a stream of tiny jobs does not pay for each. */
    @Scheduled(fixedDelay = GATHER_MILLIS)
    void sendHeld() {
        try {
            synchronized (heldReplies) {
                heldReplies.forEach((reader, batch) -> send(topics.replies(), 0, reader, batch));
                heldReplies.clear();
            }
            sendHeldEvents();
        } catch (RuntimeException e) {
            throw Halt.because("an output cannot be sent", e);
        }
    }

    /** Sends what is held. Returns false if the broker takes too long. */
    boolean awaitAcknowledged() {
        sendHeld();
        return awaitBroker();
    }

    private void reply(String reader, List<Positioned> batch) {
        synchronized (heldReplies) {
            List<Positioned> held = heldReplies.computeIfAbsent(reader, unused -> new ArrayList<>());
            held.addAll(batch);
            if (!batch.stream()
                    .allMatch(message ->
                            message.output() instanceof Output.ToDriver to && to.reply() instanceof Reply.Told)) {
                heldReplies.remove(reader);
                send(topics.replies(), 0, reader, held);
            }
        }
    }

    private int hold(List<Notice> notices) {
        synchronized (heldEvents) {
            heldEvents.addAll(notices);
            return heldEvents.size();
        }
    }

    private void sendHeldEvents() {
        synchronized (writingEvents) {
            List<Notice> due;
            synchronized (heldEvents) {
                due = new ArrayList<>(heldEvents);
                heldEvents.clear();
            }
            Notice.condense(due).stream()
                    .collect(Collectors.groupingBy(
                            notice -> notice.event().application(), LinkedHashMap::new, Collectors.toList()))
                    .forEach((application, own) -> EventJson.pack(own)
                            .forEach(record -> send(new ProducerRecord<>(topics.events(), application, record))));
        }
    }

    private synchronized boolean awaitBroker() {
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

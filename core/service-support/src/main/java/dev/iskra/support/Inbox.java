package dev.iskra.support;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.wire.Wire;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.kafka.core.KafkaTemplate;

/** Writes to the scheduler's log. One process's records arrive in the order of its calls, batched by the producer. */
public final class Inbox {
    private final KafkaTemplate<String, byte[]> kafka;
    private final String topic;
    private volatile @Nullable Thread sender;

    Inbox(KafkaTemplate<String, byte[]> kafka, String topic) {
        this.topic = topic;
        this.kafka = kafka;
    }

    /** Does not wait. The producer retries for ever and logs what it cannot send; heartbeats repair that. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void send(Input input) {
        sendPacked(Wire.encode(Input.class, input));
    }

    /** The future completes when the broker has the record. */
    public CompletableFuture<?> sendPacked(byte[] inputs) {
        CompletableFuture<?> sent = kafka.send(topic, inputs);
        return sender != null ? sent : sent.thenRun(this::noteSender);
    }

    /** Whether the producer's thread has died, as it does if it is the one that runs out of memory. */
    public boolean isBroken() {
        Thread thread = sender;
        return thread != null && !thread.isAlive();
    }

    private void noteSender() {
        if (Thread.currentThread().getName().startsWith("kafka-producer")) {
            sender = Thread.currentThread();
        }
    }
}

package dev.iskra.support;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.wire.Wire;
import java.util.concurrent.CompletableFuture;
import org.springframework.kafka.core.KafkaTemplate;

/** Writes to the scheduler's log. One process's records arrive in the order of its calls, batched by the producer. */
public final class Inbox {
    private final KafkaTemplate<String, byte[]> kafka;

    Inbox(KafkaTemplate<String, byte[]> kafka) {
        this.kafka = kafka;
    }

    /** Does not wait. The producer retries for ever and logs what it cannot send; heartbeats repair that. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void send(Input input) {
        sendPacked(Wire.encode(Input.class, input));
    }

    /** The future completes when the broker has the record. */
    public CompletableFuture<?> sendPacked(byte[] inputs) {
        return kafka.send(Topics.INBOX, inputs);
    }
}

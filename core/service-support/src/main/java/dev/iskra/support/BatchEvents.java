package dev.iskra.support;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.batches.BatchEvent;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Batches' events on {@link Topics#EVENTS}. */
public final class BatchEvents {
    private BatchEvents() {}

    /** Keyed by the sender's key, so that a sender finds its own and a batch's events stay in order. */
    public static ProducerRecord<String, byte[]> recordOf(BatchEvent event) {
        return new ProducerRecord<>(Topics.EVENTS, requireNonNullElse(event.key(), "batches"), EventJson.write(event));
    }
}

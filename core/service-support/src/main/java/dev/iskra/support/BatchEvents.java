package dev.iskra.support;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.batches.BatchEvent;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Batches' events on {@link Topics#events}. */
public final class BatchEvents {
    private BatchEvents() {}

    /** Keyed by the sender's key, so that a sender finds its own and a batch's events stay in order. */
    public static ProducerRecord<String, byte[]> recordOf(BatchEvent event, Topics topics) {
        return new ProducerRecord<>(
                topics.events(), requireNonNullElse(event.key(), "batches"), EventJson.write(event));
    }
}

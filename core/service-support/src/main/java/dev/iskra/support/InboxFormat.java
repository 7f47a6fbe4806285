package dev.iskra.support;

import dev.iskra.protocol.Format;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.wire.Wire;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.core.ConsumerFactory;

/** Keeps a service off the inbox of another version of Iskra, whose scheduler its first record would halt. */
public final class InboxFormat {
    /** It serves for a snapshot too, since a new inbox has none. */
    public static final String REMEDY =
            "Run that Iskra. Or, to drop its applications and its list of batches, stop all services and delete the"
                    + " inbox topic; after `iskra down`, delete broker/ in the data folder.";

    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private InboxFormat() {}

    /** For a record that {@link Wire#isOfAnotherVersion is of another version}. */
    public static IskraException refusal(String topic, byte[] record) {
        return Format.WIRE.refusal("The topic " + topic, record[0], REMEDY);
    }

    /** Looks at the last record. */
    static void require(ConsumerFactory<String, byte[]> consumers, String topic) {
        Properties quick = new Properties();
        // Closing waits for the fetch that is under way.
        quick.setProperty(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "10");
        try (Consumer<String, byte[]> consumer = consumers.createConsumer(null, null, null, quick)) {
            TopicPartition log = new TopicPartition(topic, 0);
            consumer.assign(List.of(log));
            long first = consumer.beginningOffsets(List.of(log)).getOrDefault(log, 0L);
            long end = consumer.endOffsets(List.of(log)).getOrDefault(log, 0L);
            if (first < end) {
                consumer.seek(log, end - 1);
                for (ConsumerRecord<String, byte[]> record : consumer.poll(PATIENCE)) {
                    if (record.value() != null && Wire.isOfAnotherVersion(record.value())) {
                        throw refusal(topic, record.value());
                    }
                }
            }
        }
    }
}

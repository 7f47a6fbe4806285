package dev.iskra.gateway.batches;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.Format;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.support.BatchEvents;
import dev.iskra.support.Topics;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.cloud.stream.config.ListenerContainerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.AbstractMessageListenerContainer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.support.KafkaHeaders;
import org.springframework.messaging.Message;
import org.springframework.messaging.MessageHeaders;
import org.springframework.util.backoff.FixedBackOff;
import org.springframework.web.server.ResponseStatusException;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns the records of {@code iskra.submissions} into batches. Each has a key, so a repeat starts nothing. A record's
 * offset is committed only once the scheduler has it, or its refusal is published.
 */
@Configuration(proxyBeanMethods = false)
class KafkaDoor {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaDoor.class);
    private static final String OWNER = "kafka";
    private static final long RETRY_PAUSE_MILLIS = 1_000;

    /** Even with every character escaped, a dead letter must fit a record, or it would block the topic. */
    private static final int MAX_QUOTED_CHARS = 64 << 10;

    private static final int MAX_REASON_CHARS = 2_000;

    private final Submissions submissions;
    private final Topics topics;
    private final KafkaTemplate<String, byte[]> kafka;

    record DeadLetter(int version, String reason, @Nullable String key, long offset, long time, String record) {}

    KafkaDoor(Submissions submissions, KafkaTemplate<String, byte[]> kafka, Topics topics) {
        this.topics = topics;
        this.submissions = submissions;
        this.kafka = kafka;
    }

    @Bean
    Consumer<Message<Object>> submissionRecords() {
        return this::take;
    }

    /** While the queue is full or the scheduler is away, the records wait in Kafka. */
    @Bean
    ListenerContainerCustomizer<AbstractMessageListenerContainer<?, ?>> endlessRetries() {
        return (container, topic, group) -> {
            DefaultErrorHandler retries =
                    new DefaultErrorHandler(new FixedBackOff(RETRY_PAUSE_MILLIS, FixedBackOff.UNLIMITED_ATTEMPTS));
            retries.setClassifications(Map.of(), true);
            container.setCommonErrorHandler(retries);
        };
    }

    private void take(Message<Object> message) {
        MessageHeaders headers = message.getHeaders();
        byte[] value = message.getPayload() instanceof byte[] bytes ? bytes : new byte[0];
        long offset = requireNonNull(headers.get(KafkaHeaders.OFFSET, Long.class));
        long time = requireNonNull(headers.get(KafkaHeaders.RECEIVED_TIMESTAMP, Long.class));
        String key = headers.get(KafkaHeaders.RECEIVED_KEY) instanceof byte[] bytes && bytes.length > 0
                ? new String(bytes, StandardCharsets.UTF_8)
                : null;
        try {
            ObjectNode json = RequestJson.read(value);
            key = json.path("key").isValueNode() && json.hasNonNull("key")
                    ? json.get("key").asString()
                    : key;
            String place = "record-" + headers.get(KafkaHeaders.RECEIVED_PARTITION) + "-" + offset + "-" + time;
            submissions.submit(
                    BatchRequest.from(json).withKey(requireNonNullElse(key, place)), List.of(), OWNER, false);
        } catch (ResponseStatusException e) {
            if (e.getStatusCode().is5xxServerError() || e.getStatusCode() == HttpStatus.TOO_MANY_REQUESTS) {
                LOG.warn("Record {} of {} waits: {}", offset, topics.submissions(), e.getReason());
                throw e;
            }
            refuse(String.valueOf(e.getReason()), key, offset, time, value);
        } catch (RuntimeException | StackOverflowError e) {
            // It would throw at every try, and block all that follow.
            LOG.error("Cannot take record {} of {}", offset, topics.submissions(), e);
            refuse("The gateway failed on it with " + e.getClass().getName() + ".", key, offset, time, value);
        }
    }

    private void refuse(String reason, @Nullable String key, long offset, long time, byte[] value) {
        DeadLetter letter = new DeadLetter(
                Format.SUBMISSIONS.version(),
                cut(reason, MAX_REASON_CHARS),
                key == null ? null : cut(key, MAX_REASON_CHARS),
                offset,
                time,
                cut(new String(value, StandardCharsets.UTF_8), MAX_QUOTED_CHARS));
        CompletableFuture.allOf(
                        kafka.send(new ProducerRecord<>(
                                topics.refusedSubmissions(),
                                letter.key(),
                                RequestJson.write(letter).getBytes(StandardCharsets.UTF_8))),
                        kafka.send(BatchEvents.recordOf(
                                new BatchEvent.BatchRefused(letter.key(), System.currentTimeMillis(), letter.reason()),
                                topics)))
                .join();
    }

    private static String cut(String text, int chars) {
        return text.substring(0, Math.min(chars, text.length()));
    }
}

package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Batches over Kafka, from a plain producer with the submitter's login. */
@ExtendWith(BatchRig.Shared.class)
class KafkaBatchesIT {
    private static final String SUBMISSIONS = "iskra.submissions";

    private final BatchRig rig;
    private final Path marks;
    private final Properties submitter = new Properties();

    KafkaBatchesIT(BatchRig rig) throws IOException {
        this.rig = rig;
        marks = rig.rig.newFolder();
        submitter.load(new StringReader(rig.secret("kafka-submitter.properties")));
        submitter.putAll(Map.of(
                "bootstrap.servers", "127.0.0.1:" + rig.rig.view.portOf("broker-1"), "auto.offset.reset", "earliest"));
    }

    @Test
    void aRecordIsABatchAndABadOneBlocksNothing() throws Exception {
        try (KafkaProducer<String, String> producer = producer();
                KafkaConsumer<String, String> events = consumer(submitter, "iskra.events")) {
            producer.send(new ProducerRecord<>(SUBMISSIONS, "empty", null)).get();
            producer.send(new ProducerRecord<>(SUBMISSIONS, "huge", "\u0001".repeat(900_000)))
                    .get();
            producer.send(new ProducerRecord<>(SUBMISSIONS, "garbled", "{\"jar\": hunter2}"))
                    .get();
            producer.send(new ProducerRecord<>(SUBMISSIONS, BatchRig.request(Map.of(), "mark", marks, "keyless")))
                    .get();
            producer.send(new ProducerRecord<>(
                            SUBMISSIONS, "outer", BatchRig.request(Map.of("key", "inner"), "exit", 3)))
                    .get();

            Map<String, JsonNode> outcomes = new TreeMap<>();
            readUntil(
                    events,
                    outcomes,
                    () -> outcomes.keySet().containsAll(List.of("empty", "huge", "garbled", "inner"))
                            && marks.toFile().list().length == 1);

            assertThat(outcomes.get("inner").get("state").asString()
                            + outcomes.get("inner").get("exitCode"))
                    .isEqualTo("failed3");
            assertThat(outcomes.get("garbled").get("reason").asString())
                    .startsWith("The request is not JSON")
                    .doesNotContain("hunter2");
            assertThat(deadLetters(List.of("empty", "huge", "garbled"))
                            .get("garbled")
                            .get("record")
                            .asString())
                    .isEqualTo("{\"jar\": hunter2}");
        }
    }

    @Test
    void theSubmitterCanReachNoOtherTopic() {
        try (KafkaProducer<String, String> producer = producer()) {
            for (String topic : List.of("iskra.inbox", "iskra.tasks", "iskra.events")) {
                assertThatThrownBy(() ->
                                producer.send(new ProducerRecord<>(topic, "")).get())
                        .hasCauseInstanceOf(TopicAuthorizationException.class);
            }
        }
        try (KafkaConsumer<String, String> consumer = consumer(submitter, "iskra.replies")) {
            assertThatThrownBy(() -> consumer.poll(Rig.PATIENCE)).isInstanceOf(TopicAuthorizationException.class);
        }
    }

    @Test
    @Tag("full")
    void fiveHundredAtOnceEachRunOnceWhileTheGatewayAndTheSchedulerAreKilled() throws Exception {
        List<String> valid = IntStream.range(0, 500).mapToObj(i -> "job" + i).toList();
        List<String> bad = IntStream.range(0, 25).mapToObj(i -> "bad" + i).toList();
        List<ProducerRecord<String, String>> records = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            String key = valid.get(i * 7 % valid.size());
            records.add(new ProducerRecord<>(
                    SUBMISSIONS, key, BatchRig.request(Map.of("name", "one of 500"), "mark", marks, key)));
        }
        bad.forEach(key -> records.add(new ProducerRecord<>(
                SUBMISSIONS, key, key.hashCode() % 2 == 0 ? key : "{\"jar\": \"artifact:/absent.jar\"}")));
        Collections.shuffle(records, new Random(1));
        Map<String, JsonNode> outcomes = new TreeMap<>();

        try (KafkaProducer<String, String> producer = producer();
                KafkaConsumer<String, String> events = consumer(submitter, "iskra.events")) {
            for (Future<?> sent : records.stream().map(producer::send).toList()) {
                sent.get();
            }
            readUntil(events, outcomes, () -> marks.toFile().list().length > 20);
            rig.rig.killAndAwaitSuccessor("gateway-1", "KILL");
            readUntil(events, outcomes, () -> marks.toFile().list().length > 200);
            rig.rig.killAndAwaitSuccessor("scheduler-1", "KILL");
            readUntil(
                    events,
                    outcomes,
                    () -> outcomes.keySet().containsAll(valid)
                            && outcomes.keySet().containsAll(bad));
        }

        assertThat(valid)
                .allMatch(key -> outcomes.get(key).get("state").asString().equals("success"));
        assertThat(Stream.of(marks.toFile().list()).map(mark -> mark.substring(0, mark.indexOf('-'))))
                .containsExactlyInAnyOrderElementsOf(valid);
        assertThat(deadLetters(bad).values())
                .allMatch(letter -> !letter.get("reason").asString().isEmpty());
        JsonNode batches =
                rig.get("/api/v1/batches?limit=1000&name=one+of+500").json().get("batches");
        assertThat(batches.size()).isEqualTo(valid.size());
        assertThat(mostAtATime(batches)).isBetween(2, BatchRig.DRIVER_SLOTS);
        rig.rig.awaitWhole();
    }

    private static int mostAtATime(JsonNode batches) {
        Map<Instant, Integer> changes = new TreeMap<>();
        for (JsonNode batch : batches) {
            changes.merge(Instant.parse(batch.get("started").asString()), 1, Integer::sum);
            changes.merge(Instant.parse(batch.get("ended").asString()), -1, Integer::sum);
        }
        int running = 0;
        int most = 0;
        for (int change : changes.values()) {
            running += change;
            most = Math.max(most, running);
        }
        return most;
    }

    /** By the record's key, which must be the sender's. */
    private static void readUntil(
            KafkaConsumer<String, String> consumer, Map<String, JsonNode> outcomes, BooleanSupplier done) {
        for (Instant end = Instant.now().plus(Duration.ofMinutes(10)); !done.getAsBoolean(); ) {
            assertThat(Instant.now())
                    .as("The time to get more than %d outcomes", outcomes.size())
                    .isBefore(end);
            for (ConsumerRecord<String, String> record : consumer.poll(Duration.ofMillis(100))) {
                JsonNode event = JsonMapper.shared()
                        .readTree(record.value().lines().findFirst().orElseThrow());
                if ((event.has("reason") && event.has("key"))
                        || event.path("type").asString("").equals("BatchEnded")) {
                    outcomes.put(String.valueOf(record.key()), event);
                }
            }
        }
    }

    private Map<String, JsonNode> deadLetters(List<String> keys) throws IOException {
        Properties operator = new Properties();
        operator.putAll(submitter);
        operator.put(
                "sasl.jaas.config",
                "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"iskra\" password=\"%s\";"
                        .formatted(rig.secret("kafka-password")));
        Map<String, JsonNode> letters = new TreeMap<>();
        try (KafkaConsumer<String, String> consumer = consumer(operator, SUBMISSIONS + ".dlq")) {
            readUntil(consumer, letters, () -> letters.keySet().containsAll(keys));
        }
        return letters;
    }

    private KafkaProducer<String, String> producer() {
        return new KafkaProducer<>(submitter, new StringSerializer(), new StringSerializer());
    }

    private static KafkaConsumer<String, String> consumer(Properties login, String topic) {
        Properties settings = new Properties();
        settings.putAll(login);
        settings.put("group.id", UUID.randomUUID().toString());
        KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(List.of(topic));
        return consumer;
    }
}

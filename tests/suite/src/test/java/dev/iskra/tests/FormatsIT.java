package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.wire.Wire;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The upgrade across a change of the wire format that docs/operating.md describes. */
@Tag("full")
class FormatsIT {
    @Test
    void aNewerRecordHaltsTheSchedulerAndANewInboxKeepsDatasetsAndHistory() throws Exception {
        try (Rig rig = new Rig("formats", 1)) {
            Path data = rig.iskra.data();
            rig.play("Publishing.save", Map.of("spark.test.dataset", "words", "spark.test.lines", "a b"))
                    .finish();
            Rig.eventually(() -> rig.view.api("applications?status=completed").size() == 1);
            byte[] tick = Wire.encode(Input.class, new Input.Tick());
            tick[0]++;
            try (KafkaProducer<byte[], byte[]> producer = producerOf(rig)) {
                producer.send(new ProducerRecord<>("iskra.inbox", tick)).get();
            }

            Rig.eventually(() -> Files.readString(data.resolve("logs/scheduler-1.log"))
                    .matches("(?s).*Halting: record \\d+ of the inbox.*a newer Iskra.*delete broker/.*"));

            rig.iskra.command("down").await(Rig.PATIENCE).requireSuccess();
            org.apache.hadoop.fs.FileUtil.fullyDelete(data.resolve("broker").toFile());
            rig.iskra
                    .command(
                            "up",
                            "--executors=1",
                            "--executor-memory=256m",
                            "--port=" + rig.view.platform().port())
                    .await(Engines.LIMIT)
                    .requireSuccess();
            assertThat(rig.play("Publishing.read", Map.of("spark.test.dataset", "words"))
                            .answer())
                    .isEqualTo("[a, b]");
            Rig.eventually(() -> rig.view.api("applications?status=completed").size() == 2);
        }
    }

    private static KafkaProducer<byte[], byte[]> producerOf(Rig rig) throws Exception {
        String password =
                Files.readString(rig.iskra.data().resolve("kafka-password")).strip();
        return new KafkaProducer<>(
                Map.<String, Object>of(
                        "bootstrap.servers",
                        "127.0.0.1:" + rig.view.portOf("broker-1"),
                        "security.protocol",
                        "SASL_PLAINTEXT",
                        "sasl.mechanism",
                        "PLAIN",
                        "sasl.jaas.config",
                        "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"iskra\" password=\"%s\";"
                                .formatted(password)),
                new ByteArraySerializer(),
                new ByteArraySerializer());
    }
}

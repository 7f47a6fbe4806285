package dev.iskra.catalogservice;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.testcontainers.kafka.KafkaContainer;

/** The same tests against Apache's Kafka image. */
@Tag("docker")
class CatalogInDockerTest extends CatalogTest {
    @Override
    Broker startBroker(Path folder) {
        KafkaContainer kafka = new KafkaContainer("apache/kafka:4.4.0");
        kafka.start();
        return new Broker(kafka.getBootstrapServers(), kafka::stop);
    }
}

package dev.iskra.support.health;

import dev.iskra.support.DurableStore;
import dev.iskra.support.Topics;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.core.KafkaAdmin;

/** A service is ready while the scheduler's inbox has a broker and, if it uses the durable store, that takes writes. */
@Configuration(proxyBeanMethods = false)
public class Readiness implements AutoCloseable {
    private static final Duration FRESH = Duration.ofSeconds(1);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private @Nullable Admin admin;

    @Bean
    HealthIndicator kafkaHealthIndicator(KafkaAdmin kafka, Topics topics) {
        Map<TopicPartition, OffsetSpec> inbox = Map.of(new TopicPartition(topics.inbox(), 0), OffsetSpec.latest());
        ListOffsetsOptions options = new ListOffsetsOptions().timeoutMs((int) PATIENCE.toMillis());
        return new Watch(
                "Kafka",
                FRESH,
                PATIENCE,
                () -> adminOf(kafka).listOffsets(inbox, options).all().get());
    }

    @Bean
    @ConditionalOnProperty("iskra.store")
    HealthIndicator storeHealthIndicator(DurableStore store) {
        String name = "health/" + UUID.randomUUID();
        return new Watch("the durable store", FRESH, PATIENCE, () -> {
            store.put(name, target -> target.write(0));
            store.delete(name);
        });
    }

    @Override
    public synchronized void close() {
        if (admin != null) {
            admin.close(Duration.ZERO);
        }
    }

    private synchronized Admin adminOf(KafkaAdmin kafka) {
        if (admin == null) {
            admin = Admin.create(kafka.getConfigurationProperties());
        }
        return admin;
    }
}

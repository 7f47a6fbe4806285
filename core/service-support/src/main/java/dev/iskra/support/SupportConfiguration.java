package dev.iskra.support;

import dev.iskra.support.health.Readiness;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.env.Environment;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.scheduling.annotation.EnableScheduling;

@Configuration(proxyBeanMethods = false)
@EnableScheduling
@Import(Readiness.class)
class SupportConfiguration {
    @Bean
    AccessToken accessToken(Environment environment) {
        return new AccessToken(RequiredSetting.of(environment, "iskra.token", "the platform's access token"));
    }

    @Bean
    KafkaAdmin.NewTopics topics() {
        return Topics.definitions();
    }

    @Bean
    Inbox inbox(KafkaTemplate<String, byte[]> kafka) {
        return new Inbox(kafka);
    }

    @Bean
    Feeds feeds(ConsumerFactory<String, byte[]> consumers, MeterRegistry metrics) {
        return new Feeds(consumers, metrics);
    }

    @Bean
    @Lazy
    DurableStore durableStore(Environment environment) {
        return new DurableStore(RequiredSetting.of(environment, "iskra.store", "a folder or a Hadoop URI"));
    }

    @Bean
    @Lazy
    WorkFolder workFolder(Environment environment) {
        return new WorkFolder(
                Path.of(RequiredSetting.of(environment, "iskra.work-folder", "a folder for this process alone")));
    }
}

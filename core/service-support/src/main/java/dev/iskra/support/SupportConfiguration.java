package dev.iskra.support;

import dev.iskra.engine.blocks.Access;
import dev.iskra.support.health.Readiness;
import dev.iskra.support.settings.KafkaSettings;
import dev.iskra.support.settings.Setting;
import dev.iskra.support.settings.TlsSettings;
import io.micrometer.core.instrument.MeterRegistry;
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
        return new AccessToken(Setting.TOKEN.requiredIn(environment));
    }

    @Bean
    Access access(AccessToken token, Environment environment) {
        return new Access(token.secret(), TlsSettings.trust(environment));
    }

    @Bean
    Topics topics(Environment environment, KafkaAdmin kafka) throws InterruptedException {
        Topics topics = new Topics(KafkaSettings.prefix(environment));
        new TopicSetup(topics, environment).run(kafka);
        return topics;
    }

    @Bean
    Inbox inbox(KafkaTemplate<String, byte[]> kafka, ConsumerFactory<String, byte[]> consumers, Topics topics) {
        InboxFormat.require(consumers, topics.inbox());
        return new Inbox(kafka, topics.inbox());
    }

    @Bean
    Feeds feeds(ConsumerFactory<String, byte[]> consumers, Topics topics, MeterRegistry metrics) {
        return new Feeds(consumers, topics, metrics);
    }

    @Bean
    @Lazy
    DurableStore durableStore(Environment environment) {
        return StoreClaim.open(Setting.STORE.requiredIn(environment), KafkaSettings.prefix(environment));
    }

    @Bean
    @Lazy
    WorkFolder workFolder(Environment environment) {
        return new WorkFolder(Setting.WORK_FOLDER.in(environment));
    }
}

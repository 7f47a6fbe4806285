package dev.iskra.support;

import java.util.Map;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;

/** Turns Iskra's Kafka settings into Spring's, which every client in the process then gets. */
final class KafkaLogin implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    @Override
    public void initialize(ConfigurableApplicationContext context) {
        ConfigurableEnvironment environment = context.getEnvironment();
        RequiredSetting.of(environment, "iskra.kafka.servers", "the brokers, as HOST:PORT");
        String user = environment.getProperty("iskra.kafka.user", "");
        if (user.isEmpty()) {
            return;
        }
        String password = RequiredSetting.of(environment, "iskra.kafka.password", "the password of " + user);
        String login = "org.apache.kafka.common.security.plain.PlainLoginModule required username=%s password=%s;"
                .formatted(quoted(user), quoted(password));
        // Last, so that an explicit spring.kafka.* setting, for TLS say, wins.
        environment
                .getPropertySources()
                .addLast(new MapPropertySource(
                        "iskraKafkaLogin",
                        Map.of(
                                "spring.kafka.security.protocol", "SASL_PLAINTEXT",
                                "spring.kafka.properties.sasl.mechanism", "PLAIN",
                                "spring.kafka.properties.sasl.jaas.config", login)));
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}

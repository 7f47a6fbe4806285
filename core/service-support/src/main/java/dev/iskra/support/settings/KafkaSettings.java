package dev.iskra.support.settings;

import java.util.HashMap;
import java.util.Map;
import org.springframework.core.env.Environment;

/** Turns Iskra's Kafka settings into Spring's, which every client in the process then gets. */
public final class KafkaSettings {
    private static final String CLIENT = "spring.kafka.properties.";

    private KafkaSettings() {}

    public static Map<String, Object> asSprings(Environment environment) {
        Map<String, Object> springs = new HashMap<>();
        springs.put("spring.kafka.bootstrap-servers", Setting.KAFKA_SERVERS.requiredIn(environment));
        // For the bindings in the services' application.properties.
        springs.put("dev.iskra.topic-prefix", prefix(environment));
        boolean ownAuthority = Setting.KAFKA_CA.isSetIn(environment);
        boolean tls = Boolean.parseBoolean(Setting.KAFKA_TLS.in(environment, Boolean.toString(ownAuthority)));
        if (ownAuthority) {
            TlsSettings.certificatesIn(Setting.KAFKA_CA, environment);
            springs.put(CLIENT + "ssl.truststore.type", "PEM");
            springs.put(
                    CLIENT + "ssl.truststore.location",
                    Setting.KAFKA_CA.fileIn(environment).toString());
        }
        boolean login = Setting.KAFKA_USER.isSetIn(environment) || Setting.KAFKA_PASSWORD.isSetIn(environment);
        if (login) {
            String mechanism = Setting.KAFKA_MECHANISM.in(environment, "PLAIN");
            springs.put(CLIENT + "sasl.mechanism", mechanism);
            springs.put(
                    CLIENT + "sasl.jaas.config",
                    "org.apache.kafka.common.security.%s required username=%s password=%s;"
                            .formatted(
                                    mechanism.equals("PLAIN") ? "plain.PlainLoginModule" : "scram.ScramLoginModule",
                                    quoted(Setting.KAFKA_USER.requiredIn(environment)),
                                    quoted(Setting.KAFKA_PASSWORD.requiredIn(environment))));
        }
        springs.put("spring.kafka.security.protocol", (login ? "SASL_" : "") + (tls ? "SSL" : "PLAINTEXT"));
        return springs;
    }

    public static String prefix(Environment environment) {
        return Setting.KAFKA_PREFIX.in(environment, "iskra");
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}

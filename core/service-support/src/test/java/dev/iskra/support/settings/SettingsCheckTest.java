package dev.iskra.support.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.mock.env.MockEnvironment;

class SettingsCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            iskra.kafka.server=a:1             | iskra.kafka.server is no setting of Iskra's services. The nearest is iskra.kafka.servers
            iskra.something.else=1             | iskra.something.else is no setting
            ISKRA_KAFKA_PASWORD=x              | The nearest is ISKRA_KAFKA_PASSWORD
            ISKRA_KAFKAPREFIX=x                | The nearest is ISKRA_KAFKA_PREFIX
            iskra.kafka.servers=kafka          | iskra.kafka.servers is 'kafka'. Set it to the brokers, as HOST:PORT
            iskra.kafka.servers=               | iskra.kafka.servers is not set
            iskra.kafka.user=me                | iskra.kafka.password is not set
            iskra.kafka.password=x             | iskra.kafka.user is not set
            iskra.kafka.mechanism=GSSAPI       | Set it to PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512
            iskra.kafka.prefix=a b             | iskra.kafka.prefix is 'a b'
            iskra.kafka.ca=pom.xml             | iskra.kafka.ca holds no certificate
            iskra.drain-timeout=300            | iskra.drain-timeout is '300'. Set it to a time with its unit
            ISKRA_EXECUTOR_SLOTS=0             | iskra.executor.slots is '0'. Set it to 1 or more.
            iskra.catalog.retained.jobs=-1     | iskra.catalog.retained.jobs is '-1'
            iskra.catalog.url=catalog:7084     | as http://HOST:PORT
            iskra.tls.key=pom.xml              | iskra.tls.certificate is not set
            iskra.tls.certificate=missing.crt  | missing.crt, which is no readable file
            iskra.tls.ca=pom.xml               | iskra.tls.ca holds no certificate
            iskra.token=                       | iskra.token is not set
            server.address=0.0.0.0             | iskra.token has under 16 characters
            server.address=                    | iskra.token has under 16 characters
            """)
    void aMistakeIsNamed(String setting, String said) {
        assertThatThrownBy(() -> check(setting)).hasMessageContainingAll("INVALID_SETTING", said);
    }

    @Test
    void aTokenIsNotQuoted() {
        assertThatThrownBy(() -> check("iskra.token=my secret"))
                .hasMessageContaining("iskra.token")
                .hasMessageNotContaining("my secret");
    }

    @Test
    void variablesCountInEitherSpellingAndStrangersAreLeftAlone() {
        ConfigurableEnvironment environment = check(
                "ISKRA_VIEWERTOKEN=a",
                "ISKRA_TLS_PEER_NAME=b",
                "ISKRA_BATCHES_SOURCES_0=/c",
                "ISKRA_GATEWAY_SERVICE_HOST=10.0.0.1",
                "ISKRA_CATALOG_PORT=tcp://10.0.0.2:7084");

        assertThat(Setting.VIEWER_TOKEN.in(environment)).isEqualTo("a");
        assertThat(Setting.TLS_PEER_NAME.in(environment)).isEqualTo("b");
    }

    @Test
    void aPasswordStaysText() {
        assertThat(KafkaSettings.asSprings(
                        check("iskra.kafka.user=me", "iskra.kafka.password=a\"b\\c;", "iskra.kafka.tls=true")))
                .containsEntry("spring.kafka.security.protocol", "SASL_SSL")
                .extractingByKey("spring.kafka.properties.sasl.jaas.config")
                .asString()
                .endsWith("password=\"a\\\"b\\\\c;\";");
    }

    private static ConfigurableEnvironment check(String... settings) {
        MockEnvironment environment = new MockEnvironment()
                .withProperty("server.address", "127.0.0.1")
                .withProperty("iskra.token", "secret")
                .withProperty("iskra.kafka.servers", "kafka:9092");
        Map<String, Object> variables = new HashMap<>();
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            if (setting.startsWith("ISKRA_")) {
                variables.put(parts[0], parts[1]);
            } else {
                environment.setProperty(parts[0], parts[1]);
            }
        }
        environment
                .getPropertySources()
                .addFirst(new SystemEnvironmentPropertySource(
                        StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, variables));
        ConfigurationPropertySources.attach(environment);
        SettingsCheck.run(environment);
        KafkaSettings.asSprings(environment);
        TlsSettings.asSprings(environment);
        TlsSettings.trust(environment);
        return environment;
    }
}

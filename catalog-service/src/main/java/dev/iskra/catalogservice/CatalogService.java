package dev.iskra.catalogservice;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import dev.iskra.catalogservice.history.Bookmarks;
import dev.iskra.catalogservice.history.HistoryWriter;
import dev.iskra.catalogservice.history.Retention;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.support.IskraService;
import dev.iskra.support.settings.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.cloud.stream.config.ListenerContainerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.kafka.listener.AbstractMessageListenerContainer;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.messaging.Message;
import org.springframework.util.backoff.FixedBackOff;

/** The platform's history. Jobs do not wait for it: while it is away, events wait in Kafka. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableConfigurationProperties(Retention.class)
public class CatalogService {

    private static final long RETRY_PAUSE_MILLIS = 500;

    public static void main(String[] arguments) {
        IskraService.run(CatalogService.class, arguments);
    }

    @Bean
    @ConfigurationProperties("spring.datasource.hikari")
    HikariDataSource dataSource(DataSourceProperties settings, Environment environment) {
        if (settings.getUrl() == null) {
            settings.setUrl(embeddedUrl(Setting.CATALOG_FOLDER.requiredIn(environment)));
        }
        return settings.initializeDataSourceBuilder()
                .type(HikariDataSource.class)
                .build();
    }

    @Bean
    Consumer<Message<List<Object>>> events(HistoryWriter history) {
        return new EventListener(history)::onBatch;
    }

    @Bean
    ListenerContainerCustomizer<AbstractMessageListenerContainer<?, ?>> losslessReading(Bookmarks bookmarks) {
        return (container, topic, group) -> {
            bookmarks.resume(
                    group,
                    List.of(requireNonNull(container.getContainerProperties().getTopicPartitions())));
            // By default a batch is dropped after ten tries, which an outage of the database would use up.
            container.setCommonErrorHandler(
                    new DefaultErrorHandler(new FixedBackOff(RETRY_PAUSE_MILLIS, FixedBackOff.UNLIMITED_ATTEMPTS)));
        };
    }

    private static String embeddedUrl(String folder) {
        Path file = Path.of(folder, "history").toAbsolutePath();
        if (file.toString().contains(";")) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "H2 cannot open a database in " + file.getParent() + ".",
                    "Set " + Setting.CATALOG_FOLDER.key() + " to a path without a semicolon.");
        }
        // Spring closes the database, after the last batch. Compacting it then would make later commits fragile.
        return "jdbc:h2:file:" + file + ";DB_CLOSE_ON_EXIT=FALSE;MAX_COMPACT_TIME=0";
    }
}

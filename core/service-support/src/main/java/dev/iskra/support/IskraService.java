package dev.iskra.support;

import dev.iskra.support.security.Doors;
import dev.iskra.support.settings.KafkaSettings;
import dev.iskra.support.settings.SettingsCheck;
import dev.iskra.support.settings.Tidying;
import dev.iskra.support.settings.TlsSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** Starts a service with what all five share. */
public final class IskraService {
    private IskraService() {}

    public static ConfigurableApplicationContext run(Class<?> service, String... arguments) {
        Properties defaults;
        try {
            defaults = PropertiesLoaderUtils.loadProperties(
                    new ClassPathResource("defaults.properties", IskraService.class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SpringApplicationBuilder(service, SupportConfiguration.class, Doors.class)
                .main(service)
                .properties(defaults)
                .initializers(context -> settle(context.getEnvironment()))
                .run(arguments);
    }

    private static void settle(ConfigurableEnvironment environment) {
        Tidying.apply(environment);
        SettingsCheck.run(environment);
        // Last, so that an explicit setting of Spring's wins.
        environment
                .getPropertySources()
                .addLast(new MapPropertySource("iskraKafka", KafkaSettings.asSprings(environment)));
        environment.getPropertySources().addLast(new MapPropertySource("iskraTls", TlsSettings.asSprings(environment)));
    }
}

package dev.iskra.support;

import dev.iskra.support.security.Doors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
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
                .initializers(new KafkaLogin())
                .run(arguments);
    }
}

package dev.iskra.tests.deploy;

import dev.iskra.support.settings.Setting;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.MutablePropertySources;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/**
 * What Compose or Kubernetes gives one service.
 *
 * @param host the name at which others reach it, or null
 * @param file its iskra.properties
 * @param grace the time between SIGTERM and SIGKILL
 * @param writable the folders that it can write to
 */
record Container(
        Program program,
        String host,
        Map<String, String> variables,
        Map<String, String> file,
        long memoryBytes,
        Duration grace,
        List<String> writable) {
    /** Stands for any secret. */
    static final String SECRET = "0123456789abcdef0123456789abcdef0123456789abcdef";

    private static final String DEFAULTS =
            "core/service-support/src/main/resources/dev/iskra/support/defaults.properties";

    /** The settings that the service finds, in its order of precedence. */
    ConfigurableEnvironment environment() {
        StandardEnvironment environment = new StandardEnvironment();
        MutablePropertySources sources = environment.getPropertySources();
        sources.remove(StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME);
        sources.addLast(new SystemEnvironmentPropertySource(
                StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, new HashMap<>(allVariables())));
        sources.addLast(new MapPropertySource("file", new HashMap<>(file)));
        sources.addLast(new MapPropertySource("application", new HashMap<>(program.applicationProperties())));
        sources.addLast(new MapPropertySource("defaults", new HashMap<>(Sources.properties(DEFAULTS))));
        return environment;
    }

    /** With the image's. */
    Map<String, String> allVariables() {
        Map<String, String> all = new HashMap<>(new Dockerfile().variables());
        all.putAll(variables);
        return all;
    }

    String get(Setting setting) {
        return setting.requiredIn(environment());
    }

    int port() {
        return environment().getRequiredProperty("server.port", Integer.class);
    }
}

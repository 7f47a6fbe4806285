package dev.iskra.support.settings;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.EnumerablePropertySource;
import org.springframework.core.env.Environment;
import org.springframework.core.env.PropertySource;
import org.springframework.core.env.StandardEnvironment;

/** Stops a service's start, before anything listens, at a setting that is misspelt, malformed or unsafe. */
public final class SettingsCheck {
    private static final int TYPO_DISTANCE = 2;
    private static final int MIN_EXPOSED_TOKEN_CHARS = 16;

    /** Others put names here too, as Kubernetes does for each Service, so only a near miss is a mistake. */
    private static final List<String> SHARED_SOURCES = List.of(
            StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME,
            StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME);

    private SettingsCheck() {}

    public static void run(ConfigurableEnvironment environment) {
        for (PropertySource<?> source : environment.getPropertySources()) {
            if (source instanceof EnumerablePropertySource<?> listed) {
                Stream.of(listed.getPropertyNames())
                        .filter(name -> name.startsWith("iskra.") || name.startsWith("ISKRA_"))
                        .forEach(name -> checkName(name, SHARED_SOURCES.contains(source.getName()), environment));
            }
        }
        Stream.of(Setting.values()).forEach(setting -> setting.checkIn(environment));
        Setting.TOKEN.requiredIn(environment);
        if (!boundAddress(environment).isLoopbackAddress()) {
            for (Setting token : List.of(Setting.TOKEN, Setting.VIEWER_TOKEN)) {
                if (token.isSetIn(environment) && token.in(environment).length() < MIN_EXPOSED_TOKEN_CHARS) {
                    throw token.wrong(
                            "has under " + MIN_EXPOSED_TOKEN_CHARS
                                    + " characters, too few for a service that listens beyond loopback",
                            null);
                }
            }
        }
    }

    public static InetAddress boundAddress(Environment environment) {
        // Spring takes an empty address for all of them.
        String address = environment.getProperty("server.address", "").strip();
        try {
            return InetAddress.getByName(address.isEmpty() ? "0.0.0.0" : address);
        } catch (UnknownHostException e) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "server.address is '" + address + "', which is unknown.",
                    "Set it to an address of this machine, or to 0.0.0.0 for all.",
                    e);
        }
    }

    private static void checkName(String name, boolean shared, Environment environment) {
        Setting nearest = Stream.of(Setting.values())
                .min(Comparator.comparingInt(setting -> distance(name, setting)))
                .orElseThrow();
        int distance = distance(name, nearest);
        boolean read =
                distance == 0 && (nearest == Setting.BATCHES_SOURCES || environment.containsProperty(nearest.key()));
        if (!read && (!shared || distance <= TYPO_DISTANCE)) {
            String spelt = name.startsWith("ISKRA_")
                    ? nearest.key().toUpperCase(Locale.ROOT).replaceAll("[.-]", "_")
                    : nearest.key();
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    name + " is no setting of Iskra's services.",
                    "The nearest is " + spelt + ", and docs/configuration.md has all.");
        }
    }

    private static int distance(String name, Setting setting) {
        return LevenshteinDistance.getDefaultInstance().apply(letters(name), letters(setting.key()));
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }
}

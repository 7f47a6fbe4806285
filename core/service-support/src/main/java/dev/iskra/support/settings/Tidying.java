package dev.iskra.support.settings;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.util.HashMap;
import java.util.Map;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.MutablePropertySources;
import org.springframework.core.env.PropertySource;

/** Takes from the settings what editors and shells add unseen: a byte order mark, and white space around a value. */
public final class Tidying {
    private static final String FILE = "iskra.properties";

    private Tidying() {}

    public static void apply(ConfigurableEnvironment environment) {
        MutablePropertySources sources = environment.getPropertySources();
        for (PropertySource<?> source : sources) {
            if (source instanceof MapPropertySource file && file.getName().contains(FILE)) {
                sources.replace(file.getName(), tidied(file));
            }
        }
        Map<String, Object> stripped = new HashMap<>();
        for (Setting setting : Setting.values()) {
            if (!setting.in(environment).equals(environment.getProperty(setting.key(), ""))) {
                stripped.put(setting.key(), setting.in(environment));
            }
        }
        sources.addFirst(new MapPropertySource("iskraStripped", stripped));
    }

    private static MapPropertySource tidied(MapPropertySource file) {
        Map<String, Object> values = new HashMap<>();
        for (String name : file.getPropertyNames()) {
            String key = name.replace("\uFEFF", "");
            String value = String.valueOf(file.getProperty(name));
            if (key.startsWith("#") || key.isEmpty()) {
                // A first line that only the mark made look like a setting.
                continue;
            }
            if ((key + value).chars().anyMatch(letter -> letter == 0 || letter == '\uFFFD')) {
                throw new IskraException(ErrorCode.INVALID_SETTING, FILE + " is not in UTF-8.", "Save it as UTF-8.");
            }
            values.put(key, value.strip());
        }
        return new MapPropertySource(file.getName(), values);
    }
}

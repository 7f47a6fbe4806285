package dev.iskra.engine.files;

import dev.iskra.engine.Settings;
import java.io.Serializable;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a Hadoop configuration sets beyond Hadoop's defaults, in a form that travels and does not load Hadoop. */
public final class HadoopSettings implements Serializable {
    public static final HadoopSettings NONE = new HadoopSettings(Map.of());

    private static final long serialVersionUID = 1;
    private static final String PREFIX = "spark.hadoop.";

    private final HashMap<String, String> values;

    public HadoopSettings(Map<String, String> values) {
        this.values = new HashMap<>(values);
    }

    /** The {@code spark.hadoop.*} settings. */
    public static HadoopSettings of(Settings settings) {
        Map<String, String> values = new HashMap<>();
        for (Map.Entry<String, String> setting : settings.asMap().entrySet()) {
            if (setting.getKey().startsWith(PREFIX)) {
                values.put(setting.getKey().substring(PREFIX.length()), setting.getValue());
            }
        }
        return new HadoopSettings(values);
    }

    public Map<String, String> asMap() {
        return Collections.unmodifiableMap(values);
    }

    public @Nullable String get(String key) {
        return values.get(key);
    }

    /** For a setting that Hadoop also knows by an older name. */
    public String get(String key, String olderKey, String fallback) {
        return values.getOrDefault(key, values.getOrDefault(olderKey, fallback)).strip();
    }

    public boolean isOn(String key, String olderKey) {
        return Boolean.parseBoolean(get(key, olderKey, "false"));
    }

    public long bytes(String key, String olderKey, long fallback) {
        return new Settings(Map.of(key, get(key, olderKey, Long.toString(fallback)))).bytes(key, 'b', fallback);
    }

    public HadoopSettings with(String key, String value) {
        return new HadoopSettings(Map.of(key, value)).over(this);
    }

    /** These settings, and those of {@code base} that they leave open. */
    public HadoopSettings over(HadoopSettings base) {
        HadoopSettings merged = new HadoopSettings(base.values);
        merged.values.putAll(values);
        return merged;
    }
}

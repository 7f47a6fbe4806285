package dev.iskra.engine;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** An application's {@code spark.*} and {@code iskra.*} settings, fixed when it starts. */
public final class Settings {
    private final Map<String, String> values;

    public Settings(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    public Map<String, String> asMap() {
        return values;
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    public String get(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }

    public boolean flag(String key, boolean fallback) {
        String text = values.getOrDefault(key, Boolean.toString(fallback)).strip();
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw invalid(key, "true or false");
        }
        return text.equalsIgnoreCase("true");
    }

    public int positiveInt(String key, int fallback) {
        String text = values.get(key);
        if (text == null) {
            return fallback;
        }
        try {
            int number = Integer.parseInt(text.trim());
            if (number > 0) {
                return number;
            }
        } catch (NumberFormatException e) {
            // Refused below, like a number that is too small.
        }
        throw invalid(key, "a whole number above zero");
    }

    /** A bare number is in {@code unit}, which is one of b, k, m and g. */
    public long bytes(String key, char unit, long fallback) {
        String text = values.get(key);
        if (text == null) {
            return fallback;
        }
        try {
            return Quantities.size(key, text.strip().matches("\\d+") ? text.strip() + unit : text, 'b');
        } catch (IllegalArgumentException e) {
            throw invalid(key, "a size such as 512m or 4g");
        }
    }

    /** A bare number is in {@code unit}. */
    public Duration duration(String key, TimeUnit unit, Duration fallback) {
        String text = values.get(key);
        try {
            long millis = text == null
                    ? fallback.toMillis()
                    : text.strip().matches("\\d+")
                            ? unit.toMillis(Long.parseLong(text.strip()))
                            : Quantities.time(key, text, TimeUnit.MILLISECONDS);
            if (millis >= 0) {
                return Duration.ofMillis(millis);
            }
        } catch (NumberFormatException e) {
            // Refused below, like a negative one.
        }
        throw invalid(key, "a time such as 100ms, 30s or 5min");
    }

    public IskraException invalid(String key, String expected) {
        return new IskraException(
                ErrorCode.INVALID_SETTING, key + " is '" + values.get(key) + "'.", "Set it to " + expected + ".");
    }

    /** Where the driver's JVM keeps temporary files. */
    public Path localFolder() {
        return Path.of(
                get("spark.local.dir", System.getProperty("java.io.tmpdir")).split(",", -1)[0]);
    }

    /** The entries of a list with commas. */
    public List<String> list(String key) {
        List<String> entries = new ArrayList<>();
        for (String entry : get(key, "").split(",", -1)) {
            if (!entry.isBlank()) {
                entries.add(entry.strip());
            }
        }
        return entries;
    }

    /** These settings, with a value for the key unless they have one. */
    public Settings withDefault(String key, String value) {
        Map<String, String> all = new TreeMap<>(asMap());
        all.putIfAbsent(key, value);
        return new Settings(all);
    }
}

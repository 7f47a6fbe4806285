package dev.iskra.driver;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Each thread's properties, which its jobs' tasks see. A new thread starts with those that its parent has then. */
public final class LocalProperties {
    /** Names the thread's jobs, in place of the line that started them. */
    public static final String CALL_SITE = "callSite.short";

    /** They travel with each stage, in one Kafka record. */
    private static final int MAX_CHARS = 64_000;

    /** The maps never change, so threads can share them. */
    @SuppressWarnings("ThreadLocalUsage") // They end with their application.
    private final InheritableThreadLocal<@Nullable Map<String, String>> ofThread = new InheritableThreadLocal<>();

    public @Nullable String get(String key) {
        return all().get(key);
    }

    /** Null removes the key. */
    public void set(String key, @Nullable String value) {
        Map<String, String> changed = new TreeMap<>(all());
        if (value == null) {
            changed.remove(key);
        } else {
            changed.put(key, value);
        }
        if (changed.toString().length() > MAX_CHARS) {
            throw new IskraException(
                    ErrorCode.INVALID_SETTING,
                    "With " + key + ", the thread's local properties take over " + MAX_CHARS + " characters.",
                    "Broadcast large values instead.");
        }
        ofThread.set(changed);
    }

    Map<String, String> all() {
        Map<String, String> properties = ofThread.get();
        return properties == null ? Map.of() : properties;
    }
}

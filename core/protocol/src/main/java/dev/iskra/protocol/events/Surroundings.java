package dev.iskra.protocol.events;

import java.util.Map;

/** A driver's JVM, settings, system properties and class path, with secrets redacted. */
public record Surroundings(
        Map<String, String> jvm,
        Map<String, String> settings,
        Map<String, String> systemProperties,
        Map<String, String> classPath) {
    public static final Surroundings NONE = new Surroundings(Map.of(), Map.of(), Map.of(), Map.of());
}

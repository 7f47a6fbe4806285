package dev.iskra.driver.events;

import dev.iskra.protocol.Redaction;
import dev.iskra.protocol.Secrets;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.events.Texts;
import java.io.File;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Describes this JVM and an application's settings for others to read, and so without secrets. */
public final class Environments {
    private static final int MAX_VALUE_CHARS = 2_000;

    /** For each section. It keeps the description within a record, whatever the characters are. */
    private static final int MAX_SECTION_CHARS = 20_000;

    /** The class path has a section of its own, and the command line holds arguments that no key marks as secret. */
    private static final Set<String> LEFT_OUT = Set.of("java.class.path", "sun.java.command", "iskra.token");

    private Environments() {}

    public static Surroundings describe(Map<String, String> settings) {
        Map<String, String> jvm = new TreeMap<>();
        jvm.put("Java Home", System.getProperty("java.home"));
        jvm.put("Java Version", System.getProperty("java.version") + " (" + System.getProperty("java.vendor") + ")");
        Map<String, String> system = new TreeMap<>();
        for (String key : System.getProperties().stringPropertyNames()) {
            if (!key.startsWith("spark.")
                    && !settings.containsKey(key)
                    && !LEFT_OUT.contains(key)
                    && !key.startsWith(BatchSpec.SECRET)) {
                system.put(key, System.getProperty(key, ""));
            }
        }
        Redaction redaction = Redaction.of(settings);
        Map<String, String> classPath = new LinkedHashMap<>();
        list(settings.getOrDefault("spark.jars", "").split(",", -1), "Added By User", redaction, classPath);
        list(
                System.getProperty("java.class.path", "").split(File.pathSeparator, -1),
                "System Classpath",
                redaction,
                classPath);
        Secrets secrets = Secrets.in(settings);
        return new Surroundings(
                jvm,
                bounded(redaction.redact(new TreeMap<>(settings)), secrets),
                bounded(redaction.redact(system), secrets),
                bounded(classPath, secrets));
    }

    private static void list(String[] entries, String source, Redaction redaction, Map<String, String> classPath) {
        for (String entry : entries) {
            if (!entry.isEmpty()) {
                classPath.putIfAbsent(redaction.isSecret("", entry) ? Redaction.HIDDEN : entry, source);
            }
        }
    }

    private static Map<String, String> bounded(Map<String, String> section, Secrets secrets) {
        Map<String, String> shown = new LinkedHashMap<>();
        int chars = 0;
        for (Map.Entry<String, String> entry : section.entrySet()) {
            if (chars > MAX_SECTION_CHARS) {
                shown.put("...", "The rest is left out.");
                break;
            }
            String key = Texts.clip(entry.getKey(), MAX_VALUE_CHARS);
            String value = Texts.clip(secrets.hide(entry.getValue()), MAX_VALUE_CHARS);
            shown.put(key, value);
            chars += key.length() + value.length() + 1;
        }
        return shown;
    }
}

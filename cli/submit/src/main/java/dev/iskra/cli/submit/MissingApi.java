package dev.iskra.cli.submit;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says by name which part of Spark a job needed and Iskra lacks. */
final class MissingApi {
    private static final String SPARK = "org.apache.spark.";
    private static final Pattern QUALIFIER = Pattern.compile("(?:[a-z_]\\w*\\.)+");

    /** The JVM names a missing method as {@code 'RESULT OWNER.NAME(PARAMETERS)'}. */
    private static final Pattern METHOD = Pattern.compile("'\\S+ (org\\.apache\\.spark\\.[^(]+)(\\(.*\\))'");

    private static final Map<String, String> OUT_OF_SCOPE = Map.of(
            "sql", "Spark SQL", "streaming", "Spark Streaming", "ml", "MLlib", "mllib", "MLlib", "graphx", "GraphX");

    private MissingApi() {}

    /** Returns null if {@code thrown} is about something else. */
    static @Nullable String explain(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage());
        if (thrown instanceof NoClassDefFoundError) {
            String name = message.replace('/', '.');
            return name.startsWith(SPARK) && !name.contains(" ") ? lacks("class", name, "") : null;
        }
        Matcher method = METHOD.matcher(message);
        if (thrown instanceof NoSuchMethodError && method.matches()) {
            return lacks(
                    "method",
                    method.group(1),
                    QUALIFIER.matcher(method.group(2)).replaceAll(""));
        }
        return null;
    }

    private static String lacks(String kind, String name, String parameters) {
        String part = OUT_OF_SCOPE.get(name.substring(SPARK.length()).split("\\.", 2)[0]);
        String use = "The job uses the " + kind + " " + name + parameters;
        return part == null
                ? use + ", which Iskra does not have."
                : use + ". " + part + " is out of Iskra's scope: it runs jobs that use the RDD API.";
    }
}

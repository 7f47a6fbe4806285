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
    private static final Pattern METHOD = Pattern.compile("'(\\S+) ([^(]+)(\\(.*\\))'");

    /** Scala's standard library, without the modules that come in jars of their own. */
    private static final Pattern SCALA_LIBRARY = Pattern.compile(
            "scala\\.(?!xml|tools|util\\.parsing|reflect\\.(api|runtime)|collection\\.(parallel|compat)).*");

    /** What Spark's methods took and returned before they were built on Scala 2.13. */
    private static final Pattern OLD_SCALA_TYPE = Pattern.compile("scala\\.collection\\.(Seq|Traversable(Once)?)\\b");

    private static final Map<String, String> OUT_OF_SCOPE = Map.of(
            "sql", "Spark SQL", "streaming", "Spark Streaming", "ml", "MLlib", "mllib", "MLlib", "graphx", "GraphX");

    private MissingApi() {}

    /** Returns null if {@code thrown} is about something else. */
    static @Nullable String explain(Throwable thrown) {
        String message = String.valueOf(thrown.getMessage());
        if (thrown instanceof NoClassDefFoundError && !message.contains(" ")) {
            return lacks("class", message.replace('/', '.'), "", "");
        }
        Matcher method = METHOD.matcher(message);
        return thrown instanceof NoSuchMethodError && method.matches()
                ? lacks("method", method.group(2), method.group(3), method.group(1))
                : null;
    }

    private static @Nullable String lacks(String kind, String name, String parameters, String result) {
        String use = "The job uses the " + kind + " " + name
                + QUALIFIER.matcher(parameters).replaceAll("");
        boolean ofSpark = name.startsWith(SPARK);
        String part = ofSpark ? OUT_OF_SCOPE.get(name.substring(SPARK.length()).split("\\.", 2)[0]) : null;
        if (part != null) {
            return use + ", but " + part + " is out of Iskra's scope, which is the RDD API.";
        }
        if (ofSpark
                ? OLD_SCALA_TYPE.matcher(result + " " + parameters).find()
                : SCALA_LIBRARY.matcher(name).matches()) {
            return use
                    + " of Scala 2.12 or earlier, but Iskra has Scala 2.13, so build the job against spark-core_2.13.";
        }
        return ofSpark ? use + ", which Iskra does not have." : null;
    }
}

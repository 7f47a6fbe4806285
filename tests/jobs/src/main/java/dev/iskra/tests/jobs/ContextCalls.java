package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The smaller members of the contexts and of SparkConf. */
public final class ContextCalls {
    private ContextCalls() {}

    public static Object timesAndSizes() {
        List<String> seen = new ArrayList<>();
        for (String text : List.of(
                "90", " 2M ", "1500ms", "7us", "3min", "2h", "1d", "-5s", "1.5g", "", "5x", "3000b", "2kb", "3g", "1t",
                "1pb", "1kib", "1gi", "4 m", "-1", "99999p")) {
            SparkConf conf = new SparkConf(false).set("key", text);
            List<LongSupplier> readers = List.of(
                    () -> conf.getTimeAsSeconds("key"),
                    () -> conf.getTimeAsMs("absent", text),
                    () -> conf.getSizeAsBytes("key", 1),
                    () -> conf.getSizeAsKb("key"),
                    () -> conf.getSizeAsMb("absent", text),
                    () -> conf.getSizeAsGb("key", "1"));
            seen.add(text + readers.stream().map(ContextCalls::valueOrRefusal).toList());
        }
        seen.add(thrown(() -> new SparkConf(false).getTimeAsMs("absent")));
        return seen;
    }

    public static Object prefixesAndDebugString() {
        SparkConf conf = new SparkConf(false)
                .setSparkHome("/home")
                .setExecutorEnv("A", "1")
                .set("spark.db.password", "hidden")
                .set("spark.db.url", "db?token=hidden")
                .set("spark.db.user", "shown");
        return List.of(
                sorted(Arrays.asList(conf.getAllWithPrefix("spark.db."))),
                conf.getExecutorEnv().mkString(),
                conf.toDebugString());
    }

    public static Object constructorWithHomeJarsAndEnvironment() {
        String[] jars = JavaSparkContext.jarOfClass(ContextCalls.class);
        long before = System.currentTimeMillis();
        try (JavaSparkContext context = new JavaSparkContext("local", "name", "/home", jars, Map.of("A", "1"))) {
            return List.of(
                    jars.length,
                    JavaSparkContext.jarOfObject("of the JDK").length,
                    context.jars().equals(List.of(jars)),
                    context.getSparkHome().get(),
                    context.getConf().get("spark.executorEnv.A"),
                    context.sparkUser(),
                    context.startTime() >= before,
                    context.parallelize(range(3)).count());
        }
    }

    @Gives("[true, false, true, false, true, java.lang.IllegalArgumentException]")
    public static Object logLevelReachesOldAndNewLoggers(JavaSparkContext context) {
        Logger old = LoggerFactory.getLogger("made.before");
        context.setLogLevel("info");
        List<Object> seen = new ArrayList<>(List.of(
                old.isInfoEnabled(),
                old.isDebugEnabled(),
                LoggerFactory.getLogger("made.after").isInfoEnabled()));
        context.setLogLevel("ERROR");
        seen.addAll(List.of(old.isWarnEnabled(), old.isErrorEnabled(), thrown(() -> context.setLogLevel("loud"))));
        context.setLogLevel("WARN");
        return seen;
    }

    @Gives("[here, null]")
    public static Object callSiteIsALocalProperty(JavaSparkContext context) {
        context.setCallSite("here");
        String set = context.getLocalProperty("callSite.short");
        context.clearCallSite();
        return Arrays.asList(set, context.getLocalProperty("callSite.short"));
    }

    private static String valueOrRefusal(LongSupplier reader) {
        try {
            return Long.toString(reader.getAsLong());
        } catch (IllegalArgumentException e) {
            return "refused";
        }
    }
}

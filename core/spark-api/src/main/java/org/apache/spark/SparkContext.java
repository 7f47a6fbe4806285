package org.apache.spark;

import dev.iskra.driver.Accumulators;
import dev.iskra.driver.Driver;
import dev.iskra.driver.LocalProperties;
import dev.iskra.driver.LogLevel;
import dev.iskra.engine.Settings;
import dev.iskra.engine.Unchecked;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.spark.rdd.RDD;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.DoubleAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** An application. One may be active in a JVM at a time. */
public class SparkContext {
    private static final String VERSION = "4.3.0";
    private static final Object ACTIVATION = new Object();
    private static @Nullable SparkContext active;

    private final SparkConf conf;
    private final Driver driver;
    private final long startTime = System.currentTimeMillis();
    private final AtomicBoolean stopped = new AtomicBoolean();
    private final Thread stopAtExit = new Thread(this::stop, "iskra-stop");

    public SparkContext() {
        this(new SparkConf());
    }

    public SparkContext(String master, String appName) {
        this(master, appName, new SparkConf());
    }

    public SparkContext(String master, String appName, SparkConf conf) {
        this(conf.clone().setMaster(master).setAppName(appName));
    }

    public SparkContext(String master, String appName, @Nullable String sparkHome) {
        this(confOf(master, appName, sparkHome, List.of(), Map.of()));
    }

    public SparkContext(String master, String appName, @Nullable String sparkHome, Seq<String> jars) {
        this(confOf(master, appName, sparkHome, CollectionConverters.asJava(jars), Map.of()));
    }

    public SparkContext(
            String master,
            String appName,
            @Nullable String sparkHome,
            Seq<String> jars,
            scala.collection.Map<String, String> environment) {
        this(confOf(
                master,
                appName,
                sparkHome,
                CollectionConverters.asJava(jars),
                CollectionConverters.asJava(environment)));
    }

    @SuppressWarnings("StaticAssignmentInConstructor") // Spark's API makes a context active by constructing it.
    public SparkContext(SparkConf given) {
        conf = given.clone();
        if (!conf.contains("spark.master")) {
            throw failure("A master URL must be set in your configuration");
        }
        if (!conf.contains("spark.app.name")) {
            throw failure("An application name must be set in your configuration");
        }
        synchronized (ACTIVATION) {
            if (active != null) {
                throw failure("Only one SparkContext may run in this JVM. Stop '" + active.appName() + "' first.");
            }
            ClassLoader loader = Thread.currentThread().getContextClassLoader();
            driver = Driver.start(
                    new Settings(conf.getAllAsJavaMap()),
                    loader != null ? loader : SparkContext.class.getClassLoader());
            conf.set("spark.app.id", driver.id());
            conf.set("spark.app.startTime", Long.toString(startTime));
            Runtime.getRuntime().addShutdownHook(stopAtExit);
            active = this;
        }
    }

    public static SparkContext getOrCreate() {
        return getOrCreate(new SparkConf());
    }

    public static SparkContext getOrCreate(SparkConf conf) {
        synchronized (ACTIVATION) {
            return active != null ? active : new SparkContext(conf);
        }
    }

    /** The jar that the class came from, if it came from one. */
    public static Option<String> jarOfClass(Class<?> type) {
        URL resource = type.getResource("/" + type.getName().replace('.', '/') + ".class");
        String address = String.valueOf(resource);
        String prefix = "jar:file:";
        return address.startsWith(prefix)
                ? Option.apply(address.substring(prefix.length(), address.indexOf('!')))
                : Option.empty();
    }

    public static Option<String> jarOfObject(Object object) {
        return jarOfClass(object.getClass());
    }

    /** Iskra's own: the engine behind this context, for the API's classes in other packages. */
    public Driver iskraDriver() {
        return driver;
    }

    public SparkConf getConf() {
        return conf.clone();
    }

    public ReadOnlySparkConf getReadOnlyConf() {
        return conf;
    }

    public SparkEnv env() {
        return SparkEnv.of(driver.runtime());
    }

    public String master() {
        return conf.get("spark.master");
    }

    public String appName() {
        return conf.get("spark.app.name");
    }

    public String applicationId() {
        return driver.id();
    }

    /** The version of Spark whose API this is. */
    public String version() {
        return VERSION;
    }

    public boolean isLocal() {
        return driver.isLocal();
    }

    public boolean isStopped() {
        return stopped.get();
    }

    public int defaultParallelism() {
        return driver.defaultParallelism();
    }

    public int defaultMinPartitions() {
        return Math.min(defaultParallelism(), 2);
    }

    public long startTime() {
        return startTime;
    }

    public String sparkUser() {
        return System.getenv().getOrDefault("SPARK_USER", System.getProperty("user.name"));
    }

    public Seq<String> jars() {
        String listed = conf.contains("spark.jars") ? conf.get("spark.jars") : "";
        return CollectionConverters.asScala(Stream.of(listed.split(",", -1))
                        .filter(jar -> !jar.isBlank())
                        .toList())
                .toList();
    }

    public void setLogLevel(String level) {
        LogLevel.set(level);
    }

    /** For the calling thread, the threads that it starts later, and their tasks. Null removes the key. */
    public void setLocalProperty(String key, @Nullable String value) {
        driver.localProperties().set(key, value);
    }

    public @Nullable String getLocalProperty(String key) {
        return driver.localProperties().get(key);
    }

    public void setJobDescription(@Nullable String description) {
        setLocalProperty("spark.job.description", description);
    }

    public void setCallSite(String callSite) {
        setLocalProperty(LocalProperties.CALL_SITE, callSite);
    }

    public void clearCallSite() {
        setLocalProperty(LocalProperties.CALL_SITE, null);
    }

    public void register(AccumulatorV2<?, ?> accumulator) {
        register(accumulator, null);
    }

    public void register(AccumulatorV2<?, ?> accumulator, @Nullable String name) {
        Accumulators.register(accumulator, name);
    }

    public LongAccumulator longAccumulator() {
        return longAccumulator(null);
    }

    public LongAccumulator longAccumulator(@Nullable String name) {
        LongAccumulator accumulator = new LongAccumulator();
        register(accumulator, name);
        return accumulator;
    }

    public DoubleAccumulator doubleAccumulator() {
        return doubleAccumulator(null);
    }

    public DoubleAccumulator doubleAccumulator(@Nullable String name) {
        DoubleAccumulator accumulator = new DoubleAccumulator();
        register(accumulator, name);
        return accumulator;
    }

    public <T extends @Nullable Object> CollectionAccumulator<T> collectionAccumulator() {
        return collectionAccumulator(null);
    }

    public <T extends @Nullable Object> CollectionAccumulator<T> collectionAccumulator(@Nullable String name) {
        CollectionAccumulator<T> accumulator = new CollectionAccumulator<>();
        register(accumulator, name);
        return accumulator;
    }

    public RDD<String> textFile(String path, int minPartitions) {
        return new RDD<>(this, driver.sources().textFile(path, minPartitions));
    }

    public void setCheckpointDir(@Nullable String folder) {
        driver.checkpoints().setFolder(folder);
    }

    public Option<String> getCheckpointDir() {
        String folder = driver.checkpoints().folder();
        return folder == null ? Option.empty() : Option.apply(folder);
    }

    public void stop() {
        if (stopped.getAndSet(true)) {
            return;
        }
        try {
            driver.close();
        } finally {
            synchronized (ACTIVATION) {
                active = null;
            }
            try {
                Runtime.getRuntime().removeShutdownHook(stopAtExit);
            } catch (IllegalStateException e) {
                // The JVM is exiting.
            }
        }
    }

    private static SparkConf confOf(
            String master,
            String appName,
            @Nullable String sparkHome,
            List<String> jars,
            Map<String, String> environment) {
        SparkConf conf = new SparkConf().setMaster(master).setAppName(appName);
        if (sparkHome != null) {
            conf.setSparkHome(sparkHome);
        }
        if (!jars.isEmpty()) {
            conf.setJars(jars.toArray(String[]::new));
        }
        environment.forEach(conf::setExecutorEnv);
        return conf;
    }

    private static RuntimeException failure(String message) {
        return Unchecked.rethrow(new SparkException(message));
    }
}

package org.apache.spark;

import dev.iskra.driver.Driver;
import dev.iskra.engine.Settings;
import dev.iskra.engine.Unchecked;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;

/** An application. One may be active in a JVM at a time. */
public class SparkContext {
    private static final String VERSION = "4.3.0";
    private static final Object ACTIVATION = new Object();
    private static @Nullable SparkContext active;

    private final SparkConf conf;
    private final Driver driver;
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

    /** Iskra's own: the engine behind this context, for the API's classes in other packages. */
    public Driver iskraDriver() {
        return driver;
    }

    public SparkConf getConf() {
        return conf.clone();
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

    public RDD<String> textFile(String path, int minPartitions) {
        return new RDD<>(this, driver.sources().textFile(path, minPartitions));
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

    private static RuntimeException failure(String message) {
        return Unchecked.rethrow(new SparkException(message));
    }
}

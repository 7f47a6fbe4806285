package org.apache.spark;

import dev.iskra.driver.Accumulators;
import dev.iskra.driver.Driver;
import dev.iskra.driver.JobLabels;
import dev.iskra.driver.LocalProperties;
import dev.iskra.driver.LogLevel;
import dev.iskra.engine.Settings;
import dev.iskra.engine.Unchecked;
import dev.iskra.engine.interop.ScalaContainers;
import dev.iskra.engine.lineage.Node;
import dev.iskra.protocol.SparkVersion;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.rdd.RDD;
import org.apache.spark.resource.ResourceInformation;
import org.apache.spark.scheduler.LiveListenerBus;
import org.apache.spark.scheduler.SchedulingMode$;
import org.apache.spark.scheduler.SparkListenerInterface;
import org.apache.spark.storage.RDDInfo;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.DoubleAccumulator;
import org.apache.spark.util.LongAccumulator;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;

/** An application. One may be active in a JVM at a time. */
public class SparkContext implements SparkContextInputs, SparkContextJobs {

    private static final Object ACTIVATION = new Object();
    private static @Nullable SparkContext active;

    private final SparkConf conf;
    private final Driver driver;
    private final LiveListenerBus listenerBus;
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
        if (TaskContext.get() != null) {
            throw new IllegalStateException(
                    "SparkContext should only be created and accessed on the driver. If it is a field of a Scala object that a task uses, move it into main.");
        }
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
            try {
                listenerBus = new LiveListenerBus(driver, conf);
            } catch (SparkException e) {
                driver.close();
                throw Unchecked.rethrow(e);
            }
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

    /** The settings themselves, not a copy. Changing them has no effect on the running application. */
    public SparkConf conf() {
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
        return SparkVersion.IMPLEMENTED;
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
        return ScalaContainers.arraySeq(driver.runtime().settings().list("spark.jars"));
    }

    public Seq<String> files() {
        return ScalaContainers.seq(driver.runtime().settings().list("spark.files"));
    }

    public Seq<String> archives() {
        return ScalaContainers.seq(driver.runtime().settings().list("spark.archives"));
    }

    public void addFile(String path) {
        addFile(path, false);
    }

    public void addFile(String path, boolean recursive) {
        driver.additions().addFile(path, recursive);
    }

    public void addJar(String path) {
        driver.additions().addJar(path);
    }

    public void addArchive(String path) {
        driver.additions().addArchive(path);
    }

    public Seq<String> listArchives() {
        return ScalaContainers.seq(driver.additions().archives());
    }

    public Seq<String> listFiles() {
        return ScalaContainers.seq(driver.additions().files());
    }

    public Seq<String> listJars() {
        return ScalaContainers.seq(driver.additions().jars());
    }

    public String deployMode() {
        return "client";
    }

    /** Empty, as in Spark's client mode. */
    public Option<String> applicationAttemptId() {
        return Option.empty();
    }

    /** Empty: a driver serves no pages. */
    public Option<String> uiWebUrl() {
        return Option.empty();
    }

    public Option<String> getSparkHome() {
        String home = conf.get("spark.home", System.getenv("SPARK_HOME"));
        return home == null ? Option.empty() : Option.apply(home);
    }

    /** Empty: Iskra assigns no GPUs or other such resources. */
    public scala.collection.Map<String, ResourceInformation> resources() {
        return CollectionConverters.asScala(Map.of());
    }

    public void addSparkListener(SparkListenerInterface listener) {
        listenerBus.addToSharedQueue(listener);
    }

    public void removeSparkListener(SparkListenerInterface listener) {
        listenerBus.removeListener(listener);
    }

    public LiveListenerBus listenerBus() {
        return listenerBus;
    }

    public SparkStatusTracker statusTracker() {
        return new SparkStatusTracker(driver);
    }

    public scala.collection.Map<String, Tuple2<Object, Object>> getExecutorMemoryStatus() {
        return statusTracker().memoryStatus();
    }

    public RDDInfo[] getRDDStorageInfo() {
        return statusTracker().storage();
    }

    public void setLogLevel(String level) {
        LogLevel.set(level, driver.runtime().loader());
    }

    /** For the calling thread, the threads that it starts later, and their tasks. Null removes the key. */
    public void setLocalProperty(String key, @Nullable String value) {
        driver.localProperties().set(key, value);
    }

    public @Nullable String getLocalProperty(String key) {
        return driver.localProperties().get(key);
    }

    public void setJobDescription(@Nullable String description) {
        labels().describe(description);
    }

    public void setJobGroup(String group, @Nullable String description, boolean interruptOnCancel) {
        labels().setGroup(group, description, interruptOnCancel);
    }

    public boolean setJobGroup$default$3() {
        return false;
    }

    public void clearJobGroup() {
        labels().setGroup(null, null, null);
    }

    public void setInterruptOnCancel(boolean interruptOnCancel) {
        labels().setInterruptOnCancel(interruptOnCancel);
    }

    public void addJobTag(String tag) {
        labels().addTags(Collections.singleton(tag));
    }

    public void addJobTags(scala.collection.immutable.Set<String> tags) {
        labels().addTags(CollectionConverters.asJava(tags));
    }

    public void removeJobTag(String tag) {
        labels().removeTags(Collections.singleton(tag));
    }

    public void removeJobTags(scala.collection.immutable.Set<String> tags) {
        labels().removeTags(CollectionConverters.asJava(tags));
    }

    public scala.collection.immutable.Set<String> getJobTags() {
        return CollectionConverters.asScala(labels().tags()).toSet();
    }

    public void clearJobTags() {
        labels().removeTags(labels().tags());
    }

    public void cancelJobGroup(String group) {
        cancelJobGroup(group, null);
    }

    public void cancelJobGroup(String group, @Nullable String reason) {
        driver.cancellations().group(group, reason, false);
    }

    public void cancelJobGroupAndFutureJobs(String group) {
        cancelJobGroupAndFutureJobs(group, null);
    }

    public void cancelJobGroupAndFutureJobs(String group, @Nullable String reason) {
        driver.cancellations().group(group, reason, true);
    }

    public void cancelJobsWithTag(String tag) {
        cancelJobsWithTag(tag, null);
    }

    public void cancelJobsWithTag(String tag, @Nullable String reason) {
        driver.cancellations().tag(tag, reason);
    }

    public void cancelJob(int job) {
        cancelJob(job, null);
    }

    public void cancelJob(int job, @Nullable String reason) {
        driver.cancellations().job(job, reason);
    }

    public void cancelStage(int stage) {
        cancelStage(stage, null);
    }

    public void cancelStage(int stage, @Nullable String reason) {
        driver.cancellations().stage(stage, reason);
    }

    /** A task that does not stop by itself is interrupted after a second, whatever {@code interruptThread} says. */
    public boolean killTaskAttempt(long attempt, boolean interruptThread, String reason) {
        return driver.killAttempt(attempt, reason);
    }

    public boolean killTaskAttempt$default$2() {
        return true;
    }

    public String killTaskAttempt$default$3() {
        return "killed via SparkContext.killTaskAttempt";
    }

    public scala.Enumeration.Value getSchedulingMode() {
        return SchedulingMode$.MODULE$.withName(driver.runtime()
                .settings()
                .get("spark.scheduler.mode", "FIFO")
                .strip()
                .toUpperCase(Locale.ROOT));
    }

    public void cancelAllJobs() {
        driver.cancellations().all("as part of cancellation of all jobs");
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

    /** A range is not written out: tasks count its numbers. */
    @SuppressWarnings("unchecked")
    public <T extends @Nullable Object> RDD<T> parallelize(Seq<T> records, int numSlices, ClassTag<T> tag) {
        LongRange range = LongRange.of(records);
        RDD<T> rdd = range != null
                ? (RDD<T>) range.toRdd(this, numSlices)
                : new RDD<T>(this, driver.sources().parallelize(CollectionConverters.asJava(records), numSlices));
        return rdd.retag(tag);
    }

    /** A partition for each record, which prefers the machines that come with it. */
    public <T extends @Nullable Object> RDD<T> makeRDD(Seq<Tuple2<T, Seq<String>>> placed, ClassTag<T> tag) {
        List<Tuple2<T, Seq<String>>> pairs = new ArrayList<>(CollectionConverters.asJava(placed));
        List<T> records = new ArrayList<>();
        pairs.forEach(pair -> records.add(pair._1()));
        Node node = records.isEmpty()
                ? driver.sources().parallelize(records, 1)
                : driver.sources()
                        .placed(
                                records,
                                index -> CollectionConverters.asJava(
                                        pairs.get(index)._2()));
        return new RDD<>(this, node, tag.runtimeClass());
    }

    public <T extends @Nullable Object> RDD<T> makeRDD(Seq<T> records, int numSlices, ClassTag<T> tag) {
        return parallelize(records, numSlices, tag);
    }

    /** The longs from {@code start} up to {@code end}, which tasks count out. */
    public RDD<Object> range(long start, long end, long step, int numSlices) {
        return LongRange.of(start, end, step).toRdd(this, numSlices).iskraAs(long.class);
    }

    public <T extends @Nullable Object> RDD<T> emptyRDD(ClassTag<T> tag) {
        return new RDD<T>(this, driver.sources().empty()).retag(tag);
    }

    public <T extends @Nullable Object> RDD<T> union(Seq<RDD<T>> rdds, ClassTag<T> tag) {
        List<JavaRDD<T>> parts =
                CollectionConverters.asJava(rdds).stream().map(RDD::toJavaRDD).toList();
        return parts.isEmpty()
                ? emptyRDD(tag)
                : new JavaSparkContext(this)
                        .union(parts.get(0), parts.subList(1, parts.size()))
                        .rdd()
                        .retag(tag);
    }

    public <T extends @Nullable Object> RDD<T> union(RDD<T> first, Seq<RDD<T>> rest, ClassTag<T> tag) {
        return union(
                ScalaContainers.seq(Stream.concat(Stream.of(first), CollectionConverters.asJava(rest).stream())
                        .toList()),
                tag);
    }

    public <T extends @Nullable Object> Broadcast<T> broadcast(T value, ClassTag<T> tag) {
        return driver.broadcast(value);
    }

    public scala.collection.Map<Object, RDD<?>> getPersistentRDDs() {
        Map<Object, RDD<?>> persisted = new TreeMap<>();
        for (Node node : driver.persistence().persisted()) {
            persisted.put(node.id(), RDD.iskraOf(this, node));
        }
        return ScalaContainers.map(persisted);
    }

    public RDD<String> textFile(String path, int minPartitions) {
        return new RDD<>(this, driver.fileSources().textFile(path, minPartitions), String.class);
    }

    public RDD<Tuple2<String, String>> wholeTextFiles(String path, int minPartitions) {
        return new RDD<>(this, driver.fileSources().wholeTextFiles(path, minPartitions), Tuple2.class);
    }

    public Configuration hadoopConfiguration() {
        return driver.hadoop().configuration();
    }

    public void setCheckpointDir(@Nullable String folder) {
        driver.checkpoints().setFolder(folder);
    }

    public Option<String> getCheckpointDir() {
        String folder = driver.checkpoints().folder();
        return folder == null ? Option.empty() : Option.apply(folder);
    }

    /** The code is for a cluster manager, which client mode has none of. */
    public void stop(int exitCode) {
        stop();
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

    private JobLabels labels() {
        return new JobLabels(driver.localProperties());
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

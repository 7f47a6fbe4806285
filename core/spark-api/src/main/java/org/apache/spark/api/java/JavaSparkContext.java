package org.apache.spark.api.java;

import dev.iskra.engine.files.StoredFile;
import dev.iskra.engine.lineage.Node;
import java.io.Closeable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.spark.ReadOnlySparkConf;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkEnv;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.input.PortableDataStream;
import org.apache.spark.rdd.RDD;
import org.apache.spark.resource.ResourceInformation;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;

/** The Java API's door to an application. */
public class JavaSparkContext extends Unions.WithPairs implements Closeable, Unions.DoubleUnions, Spark2Accumulators {
    private final SparkContext context;

    public JavaSparkContext() {
        this(new SparkContext());
    }

    public JavaSparkContext(SparkConf conf) {
        this(new SparkContext(conf));
    }

    public JavaSparkContext(String master, String appName) {
        this(new SparkContext(master, appName));
    }

    public JavaSparkContext(String master, String appName, SparkConf conf) {
        this(new SparkContext(master, appName, conf));
    }

    public JavaSparkContext(String master, String appName, @Nullable String sparkHome, String jarFile) {
        this(master, appName, sparkHome, new String[] {jarFile});
    }

    public JavaSparkContext(String master, String appName, @Nullable String sparkHome, String[] jars) {
        this(master, appName, sparkHome, jars, Map.of());
    }

    public JavaSparkContext(
            String master, String appName, @Nullable String sparkHome, String[] jars, Map<String, String> environment) {
        this(new SparkContext(
                master,
                appName,
                sparkHome,
                CollectionConverters.asScala(Arrays.asList(jars)).toList(),
                CollectionConverters.asScala(environment)));
    }

    public JavaSparkContext(SparkContext context) {
        this.context = context;
    }

    public static JavaSparkContext fromSparkContext(SparkContext context) {
        return new JavaSparkContext(context);
    }

    public static SparkContext toSparkContext(JavaSparkContext context) {
        return context.sc();
    }

    public static String[] jarOfClass(Class<?> type) {
        Option<String> jar = SparkContext.jarOfClass(type);
        return jar.isEmpty() ? new String[0] : new String[] {jar.get()};
    }

    public static String[] jarOfObject(Object object) {
        return jarOfClass(object.getClass());
    }

    public SparkContext sc() {
        return context;
    }

    public SparkConf getConf() {
        return context.getConf();
    }

    public ReadOnlySparkConf getReadOnlyConf() {
        return context.getReadOnlyConf();
    }

    public SparkEnv env() {
        return context.env();
    }

    public String master() {
        return context.master();
    }

    public String appName() {
        return context.appName();
    }

    public String version() {
        return context.version();
    }

    public Optional<String> getSparkHome() {
        Option<String> home = context.getSparkHome();
        return home.isEmpty() ? Optional.empty() : Optional.of(home.get());
    }

    public String sparkUser() {
        return context.sparkUser();
    }

    public Long startTime() {
        return context.startTime();
    }

    public List<String> jars() {
        return CollectionConverters.asJava(context.jars());
    }

    public void addFile(String path) {
        context.addFile(path);
    }

    public void addFile(String path, boolean recursive) {
        context.addFile(path, recursive);
    }

    public void addJar(String path) {
        context.addJar(path);
    }

    public Map<String, ResourceInformation> resources() {
        return CollectionConverters.asJava(context.resources());
    }

    public JavaSparkStatusTracker statusTracker() {
        return new JavaSparkStatusTracker(sc());
    }

    public void setLogLevel(String level) {
        context.setLogLevel(level);
    }

    public void setLocalProperty(String key, @Nullable String value) {
        context.setLocalProperty(key, value);
    }

    public @Nullable String getLocalProperty(String key) {
        return context.getLocalProperty(key);
    }

    public void setJobDescription(@Nullable String description) {
        context.setJobDescription(description);
    }

    public void setJobGroup(String group, @Nullable String description, boolean interruptOnCancel) {
        context.setJobGroup(group, description, interruptOnCancel);
    }

    public void setJobGroup(String group, @Nullable String description) {
        setJobGroup(group, description, false);
    }

    public void clearJobGroup() {
        context.clearJobGroup();
    }

    public void setInterruptOnCancel(boolean interruptOnCancel) {
        context.setInterruptOnCancel(interruptOnCancel);
    }

    public void addJobTag(String tag) {
        context.addJobTag(tag);
    }

    public void removeJobTag(String tag) {
        context.removeJobTag(tag);
    }

    public java.util.Set<String> getJobTags() {
        return CollectionConverters.asJava(context.getJobTags());
    }

    public void clearJobTags() {
        context.clearJobTags();
    }

    public void cancelJobGroup(String group) {
        context.cancelJobGroup(group);
    }

    public void cancelJobGroup(String group, String reason) {
        context.cancelJobGroup(group, reason);
    }

    public void cancelJobsWithTag(String tag) {
        context.cancelJobsWithTag(tag);
    }

    public void cancelJobsWithTag(String tag, String reason) {
        context.cancelJobsWithTag(tag, reason);
    }

    public void cancelAllJobs() {
        context.cancelAllJobs();
    }

    public void setCallSite(String callSite) {
        context.setCallSite(callSite);
    }

    public void clearCallSite() {
        context.clearCallSite();
    }

    public Boolean isLocal() {
        return context.isLocal();
    }

    public Integer defaultParallelism() {
        return context.defaultParallelism();
    }

    public Integer defaultMinPartitions() {
        return context.defaultMinPartitions();
    }

    public <T extends @Nullable Object> JavaRDD<T> parallelize(List<T> list) {
        return parallelize(list, context.defaultParallelism());
    }

    public <T extends @Nullable Object> JavaRDD<T> parallelize(List<T> list, int numSlices) {
        return new JavaRDD<>(new RDD<T>(context, context.iskraDriver().sources().parallelize(list, numSlices)));
    }

    public <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> parallelizePairs(
            List<Tuple2<K, V>> list) {
        return JavaPairRDD.fromJavaRDD(parallelize(list));
    }

    public <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> parallelizePairs(
            List<Tuple2<K, V>> list, int numSlices) {
        return JavaPairRDD.fromJavaRDD(parallelize(list, numSlices));
    }

    public JavaDoubleRDD parallelizeDoubles(List<Double> list) {
        return JavaDoubleRDD.of(parallelize(list));
    }

    public JavaDoubleRDD parallelizeDoubles(List<Double> list, int numSlices) {
        return JavaDoubleRDD.of(parallelize(list, numSlices));
    }

    public <T extends @Nullable Object> JavaRDD<T> emptyRDD() {
        return new JavaRDD<>(new RDD<T>(context, context.iskraDriver().sources().empty()));
    }

    @SuppressWarnings("unchecked")
    public <T extends @Nullable Object> JavaRDD<T> union(JavaRDD<T>... rdds) {
        return new JavaRDD<>(Engine.<T>union(rdds));
    }

    @SuppressWarnings("unchecked")
    public <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> union(JavaPairRDD<K, V>... rdds) {
        return new JavaPairRDD<>(Engine.<Tuple2<K, V>>union(rdds));
    }

    public JavaDoubleRDD union(JavaDoubleRDD... rdds) {
        return new JavaDoubleRDD(Engine.<Object>union(rdds));
    }

    public JavaRDD<String> textFile(String path) {
        return textFile(path, context.defaultMinPartitions());
    }

    public JavaRDD<String> textFile(String path, int minPartitions) {
        return context.textFile(path, minPartitions).toJavaRDD();
    }

    public JavaPairRDD<String, String> wholeTextFiles(String path) {
        return wholeTextFiles(path, context.defaultMinPartitions());
    }

    public JavaPairRDD<String, String> wholeTextFiles(String path, int minPartitions) {
        return JavaPairRDD.fromJavaRDD(
                context.wholeTextFiles(path, minPartitions).toJavaRDD());
    }

    public JavaPairRDD<String, PortableDataStream> binaryFiles(String path) {
        return binaryFiles(path, context.defaultMinPartitions());
    }

    public JavaPairRDD<String, PortableDataStream> binaryFiles(String path, int minPartitions) {
        Node files = context.iskraDriver()
                .fileSources()
                .binaryFiles(path, Math.max(minPartitions, context.defaultParallelism()));
        return new JavaPairRDD<>(new RDD<Tuple2<String, StoredFile>>(context, files))
                .mapValues(PortableDataStream::new);
    }

    public JavaRDD<byte[]> binaryRecords(String path, int recordLength) {
        return new RDD<byte[]>(context, context.iskraDriver().fileSources().binaryRecords(path, recordLength))
                .toJavaRDD();
    }

    public <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> sequenceFile(
            String path, Class<K> keyClass, Class<V> valueClass) {
        return sequenceFile(path, keyClass, valueClass, context.defaultMinPartitions());
    }

    public <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> sequenceFile(
            String path, Class<K> keyClass, Class<V> valueClass, int minPartitions) {
        return HadoopFormats.sequenceFile(context, path, keyClass, valueClass, minPartitions);
    }

    public <T extends @Nullable Object> JavaRDD<T> objectFile(String path) {
        return objectFile(path, context.defaultMinPartitions());
    }

    public <T extends @Nullable Object> JavaRDD<T> objectFile(String path, int minPartitions) {
        return HadoopFormats.objectFile(context, path, minPartitions);
    }

    public <K extends @Nullable Object, V extends @Nullable Object, F extends InputFormat<K, V>>
            JavaPairRDD<K, V> hadoopFile(String path, Class<F> format, Class<K> keyClass, Class<V> valueClass) {
        return hadoopFile(path, format, keyClass, valueClass, context.defaultMinPartitions());
    }

    public <K extends @Nullable Object, V extends @Nullable Object, F extends InputFormat<K, V>>
            JavaPairRDD<K, V> hadoopFile(
                    String path, Class<F> format, Class<K> keyClass, Class<V> valueClass, int minPartitions) {
        return HadoopFormats.ofOldApi(
                context, path, format, keyClass, valueClass, HadoopFormats.settings(context), minPartitions);
    }

    public <K extends @Nullable Object, V extends @Nullable Object, F extends InputFormat<K, V>>
            JavaPairRDD<K, V> hadoopRDD(JobConf conf, Class<F> format, Class<K> keyClass, Class<V> valueClass) {
        return hadoopRDD(conf, format, keyClass, valueClass, context.defaultMinPartitions());
    }

    public <K extends @Nullable Object, V extends @Nullable Object, F extends InputFormat<K, V>>
            JavaPairRDD<K, V> hadoopRDD(
                    JobConf conf, Class<F> format, Class<K> keyClass, Class<V> valueClass, int minPartitions) {
        return HadoopFormats.ofOldApi(
                context, null, format, keyClass, valueClass, HadoopFormats.settings(conf), minPartitions);
    }

    public <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapreduce.InputFormat<K, V>>
            JavaPairRDD<K, V> newAPIHadoopFile(
                    String path, Class<F> format, Class<K> keyClass, Class<V> valueClass, Configuration conf) {
        return HadoopFormats.ofNewApi(context, path, format, keyClass, valueClass, conf);
    }

    public <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapreduce.InputFormat<K, V>>
            JavaPairRDD<K, V> newAPIHadoopRDD(
                    Configuration conf, Class<F> format, Class<K> keyClass, Class<V> valueClass) {
        return HadoopFormats.ofNewApi(context, null, format, keyClass, valueClass, conf);
    }

    public Configuration hadoopConfiguration() {
        return context.hadoopConfiguration();
    }

    public <T extends @Nullable Object> Broadcast<T> broadcast(T value) {
        return context.iskraDriver().broadcast(value);
    }

    public void setCheckpointDir(String folder) {
        context.setCheckpointDir(folder);
    }

    public Optional<String> getCheckpointDir() {
        return Optional.ofNullable(context.iskraDriver().checkpoints().folder());
    }

    public <T extends @Nullable Object> JavaRDD<T> checkpointFile(String path) {
        return new RDD<T>(context, context.iskraDriver().checkpoints().read(path)).toJavaRDD();
    }

    public Map<Integer, JavaRDD<?>> getPersistentRDDs() {
        Map<Integer, JavaRDD<?>> persisted = new TreeMap<>();
        for (Node node : context.iskraDriver().persistence().persisted()) {
            persisted.put(node.id(), RDD.iskraOf(context, node).toJavaRDD());
        }
        return persisted;
    }

    public void stop() {
        context.stop();
    }

    public void stop(int exitCode) {
        context.stop(exitCode);
    }

    @Override
    public void close() {
        stop();
    }
}

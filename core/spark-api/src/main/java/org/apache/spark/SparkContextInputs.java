package org.apache.spark;

import dev.iskra.engine.hadoop.Configurations;
import dev.iskra.engine.lineage.Node;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.input.PortableDataStream;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** The ways in which a {@link SparkContext} reads binary files and Hadoop's formats, and its readers' default arguments. */
interface SparkContextInputs {
    default RDD<Tuple2<String, PortableDataStream>> binaryFiles(String path, int minPartitions) {
        return java().binaryFiles(path, minPartitions).rdd();
    }

    default RDD<byte[]> binaryRecords(String path, int recordLength, Configuration conf) {
        Node records =
                self().iskraDriver().fileSources().binaryRecords(path, recordLength, Configurations.settingsOf(conf));
        return new RDD<>(self(), records, byte[].class);
    }

    default <T extends @Nullable Object> RDD<T> objectFile(String path, int minPartitions, ClassTag<T> tag) {
        return java().<T>objectFile(path, minPartitions).rdd().retag(tag);
    }

    default <T extends @Nullable Object> RDD<T> checkpointFile(String path, ClassTag<T> tag) {
        return java().<T>checkpointFile(path).rdd().retag(tag);
    }

    default <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapred.InputFormat<K, V>>
            RDD<Tuple2<K, V>> hadoopRDD(
                    JobConf conf, Class<F> format, Class<K> keyClass, Class<V> valueClass, int minPartitions) {
        return java().hadoopRDD(conf, format, keyClass, valueClass, minPartitions)
                .rdd();
    }

    default <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapred.InputFormat<K, V>>
            RDD<Tuple2<K, V>> hadoopFile(
                    String path, Class<F> format, Class<K> keyClass, Class<V> valueClass, int minPartitions) {
        return java().hadoopFile(path, format, keyClass, valueClass, minPartitions)
                .rdd();
    }

    default <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapred.InputFormat<K, V>>
            RDD<Tuple2<K, V>> hadoopFile(
                    String path, int minPartitions, ClassTag<K> keys, ClassTag<V> values, ClassTag<F> format) {
        return hadoopFile(path, classOf(format), classOf(keys), classOf(values), minPartitions);
    }

    default <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapred.InputFormat<K, V>>
            RDD<Tuple2<K, V>> hadoopFile(String path, ClassTag<K> keys, ClassTag<V> values, ClassTag<F> format) {
        return hadoopFile(path, self().defaultMinPartitions(), keys, values, format);
    }

    default <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapreduce.InputFormat<K, V>>
            RDD<Tuple2<K, V>> newAPIHadoopFile(
                    String path, Class<F> format, Class<K> keyClass, Class<V> valueClass, Configuration conf) {
        return java().newAPIHadoopFile(path, format, keyClass, valueClass, conf).rdd();
    }

    default <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapreduce.InputFormat<K, V>>
            RDD<Tuple2<K, V>> newAPIHadoopFile(String path, ClassTag<K> keys, ClassTag<V> values, ClassTag<F> format) {
        return newAPIHadoopFile(path, classOf(format), classOf(keys), classOf(values), self().hadoopConfiguration());
    }

    default <
                    K extends @Nullable Object,
                    V extends @Nullable Object,
                    F extends org.apache.hadoop.mapreduce.InputFormat<K, V>>
            RDD<Tuple2<K, V>> newAPIHadoopRDD(
                    Configuration conf, Class<F> format, Class<K> keyClass, Class<V> valueClass) {
        return java().newAPIHadoopRDD(conf, format, keyClass, valueClass).rdd();
    }

    default <K extends @Nullable Object, V extends @Nullable Object> RDD<Tuple2<K, V>> sequenceFile(
            String path, Class<K> keyClass, Class<V> valueClass) {
        return java().sequenceFile(path, keyClass, valueClass).rdd();
    }

    default <K extends @Nullable Object, V extends @Nullable Object> RDD<Tuple2<K, V>> sequenceFile(
            String path, Class<K> keyClass, Class<V> valueClass, int minPartitions) {
        return java().sequenceFile(path, keyClass, valueClass, minPartitions).rdd();
    }

    default <K, V> RDD<Tuple2<K, V>> sequenceFile(
            String path,
            int minPartitions,
            ClassTag<K> keyTag,
            ClassTag<V> valueTag,
            Function0<WritableConverter<K>> keys,
            Function0<WritableConverter<V>> values) {
        return WritableConverter.read(java(), path, minPartitions, keyTag, valueTag, keys.apply(), values.apply());
    }

    default int parallelize$default$2() {
        return self().defaultParallelism();
    }

    default int makeRDD$default$2() {
        return self().defaultParallelism();
    }

    default int range$default$4() {
        return self().defaultParallelism();
    }

    default long range$default$3() {
        return 1;
    }

    default int textFile$default$2() {
        return self().defaultMinPartitions();
    }

    default int wholeTextFiles$default$2() {
        return self().defaultMinPartitions();
    }

    default int binaryFiles$default$2() {
        return self().defaultMinPartitions();
    }

    default int objectFile$default$2() {
        return self().defaultMinPartitions();
    }

    default int sequenceFile$default$2() {
        return self().defaultMinPartitions();
    }

    default int hadoopRDD$default$5() {
        return self().defaultMinPartitions();
    }

    default int hadoopFile$default$5() {
        return self().defaultMinPartitions();
    }

    default Configuration binaryRecords$default$3() {
        return self().hadoopConfiguration();
    }

    default Configuration newAPIHadoopFile$default$5() {
        return self().hadoopConfiguration();
    }

    default Configuration newAPIHadoopRDD$default$1() {
        return self().hadoopConfiguration();
    }

    private SparkContext self() {
        return (SparkContext) this;
    }

    private JavaSparkContext java() {
        return new JavaSparkContext(self());
    }

    @SuppressWarnings("unchecked")
    private static <T extends @Nullable Object> Class<T> classOf(ClassTag<T> tag) {
        return (Class<T>) tag.runtimeClass();
    }
}

package org.apache.spark.api.java;

import dev.iskra.driver.FileSources;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.hadoop.Configurations;
import dev.iskra.engine.hadoop.HadoopInput;
import dev.iskra.engine.hadoop.ObjectFiles;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.SequenceFileInputFormat;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.HadoopRDD;
import org.apache.spark.rdd.NewHadoopRDD;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** The calls that need Hadoop's classes. They are apart, so that verifying the API's classes does not load those. */
final class HadoopFormats {
    private HadoopFormats() {}

    static HadoopSettings settings(SparkContext context) {
        return context.iskraDriver().hadoop().snapshot();
    }

    static HadoopSettings settings(JobConf conf) {
        return Configurations.settingsOf(conf);
    }

    static <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> ofOldApi(
            SparkContext context,
            @Nullable String path,
            Class<?> format,
            Class<K> keys,
            Class<V> values,
            HadoopSettings settings,
            int minPartitions) {
        FileSources.WithSplits nodes =
                context.iskraDriver().fileSources().hadoop(HadoopInput.ofOldApi(format, settings, minPartitions), path);
        return new JavaHadoopRDD<>(new HadoopRDD<K, V>(context, nodes), ClassTag.apply(keys), ClassTag.apply(values));
    }

    static <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> ofNewApi(
            SparkContext context,
            @Nullable String path,
            Class<?> format,
            Class<K> keys,
            Class<V> values,
            Configuration conf) {
        FileSources.WithSplits nodes = context.iskraDriver()
                .fileSources()
                .hadoop(HadoopInput.ofNewApi(format, Configurations.settingsOf(conf)), path);
        return new JavaNewHadoopRDD<>(
                new NewHadoopRDD<K, V>(context, nodes), ClassTag.apply(keys), ClassTag.apply(values));
    }

    static <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> sequenceFile(
            SparkContext context, String path, Class<K> keys, Class<V> values, int minPartitions) {
        return ofOldApi(context, path, SequenceFileInputFormat.class, keys, values, settings(context), minPartitions);
    }

    static <T extends @Nullable Object> JavaRDD<T> objectFile(SparkContext context, String path, int minPartitions) {
        JavaPairRDD<NullWritable, BytesWritable> batches =
                sequenceFile(context, path, NullWritable.class, BytesWritable.class, minPartitions);
        return Engine.plain(batches, Engine.step(batches, new ObjectFiles.Unpack(path), false));
    }

    static void save(
            JavaPairRDD<?, ?> pairs,
            String path,
            Class<?> keys,
            Class<?> values,
            Class<?> format,
            boolean newApi,
            HadoopSettings settings) {
        Engine.driver(pairs).saves().saveAsHadoopFile(Engine.node(pairs), path, keys, values, format, newApi, settings);
    }
}

package org.apache.spark.rdd;

import dev.iskra.driver.Saves;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.hadoop.Configurations;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.spark.api.java.JavaPairRDD;
import scala.Option;
import scala.reflect.ClassTag;

/** The ways in which {@link PairRDDFunctions} saves through Hadoop's formats. */
interface PairSaves {
    default void saveAsHadoopFile(String path, ClassTag<?> format) {
        save(path, keyType(), valueType(), format.runtimeClass(), false, settings());
    }

    default void saveAsHadoopFile(String path, Class<? extends CompressionCodec> codec, ClassTag<?> format) {
        saveAsHadoopFile(path, keyType(), valueType(), format.runtimeClass(), codec);
    }

    default void saveAsHadoopFile(
            String path,
            Class<?> keyClass,
            Class<?> valueClass,
            Class<?> format,
            Class<? extends CompressionCodec> codec) {
        save(path, keyClass, valueClass, format, false, Saves.compressed(settings(), codec));
    }

    default void saveAsHadoopFile(
            String path,
            Class<?> keyClass,
            Class<?> valueClass,
            Class<?> format,
            JobConf conf,
            Option<Class<? extends CompressionCodec>> codec) {
        // As an Object first, or verifying this would load Hadoop for every job with pairs.
        Object given = conf;
        HadoopSettings settings = Configurations.settingsOf((Configuration) given);
        save(
                path,
                keyClass,
                valueClass,
                format,
                false,
                codec.isEmpty() ? settings : Saves.compressed(settings, codec.get()));
    }

    default JobConf saveAsHadoopFile$default$5() {
        return new JobConf(pairs().context().hadoopConfiguration());
    }

    default Option<Class<? extends CompressionCodec>> saveAsHadoopFile$default$6() {
        return Option.empty();
    }

    default void saveAsHadoopDataset(JobConf conf) {
        pairs().saveAsHadoopDataset(conf);
    }

    default void saveAsNewAPIHadoopFile(String path, ClassTag<?> format) {
        save(path, keyType(), valueType(), format.runtimeClass(), true, settings());
    }

    default void saveAsNewAPIHadoopFile(
            String path, Class<?> keyClass, Class<?> valueClass, Class<?> format, Configuration conf) {
        save(path, keyClass, valueClass, format, true, Configurations.settingsOf(conf));
    }

    default Configuration saveAsNewAPIHadoopFile$default$5() {
        return pairs().context().hadoopConfiguration();
    }

    default void saveAsNewAPIHadoopDataset(Configuration conf) {
        pairs().saveAsNewAPIHadoopDataset(conf);
    }

    private JavaPairRDD<?, ?> pairs() {
        return ((PairRDDFunctions<?, ?>) this).pairs;
    }

    private Class<?> keyType() {
        return pairs().kClassTag().runtimeClass();
    }

    private Class<?> valueType() {
        return pairs().vClassTag().runtimeClass();
    }

    private HadoopSettings settings() {
        return pairs().context().iskraDriver().hadoop().snapshot();
    }

    private void save(
            String path, Class<?> keys, Class<?> values, Class<?> format, boolean newApi, HadoopSettings settings) {
        pairs().context()
                .iskraDriver()
                .saves()
                .saveAsHadoopFile(pairs().rdd().iskraNode(), path, keys, values, format, newApi, settings);
    }
}

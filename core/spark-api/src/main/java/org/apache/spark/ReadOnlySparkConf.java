package org.apache.spark;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Tuple2;

/** The getters of {@link SparkConf}. */
public interface ReadOnlySparkConf {
    boolean contains(String key);

    String get(String key);

    @Nullable
    String get(String key, @Nullable String defaultValue);

    Option<String> getOption(String key);

    int getInt(String key, int defaultValue);

    long getLong(String key, long defaultValue);

    double getDouble(String key, double defaultValue);

    boolean getBoolean(String key, boolean defaultValue);

    long getTimeAsSeconds(String key);

    long getTimeAsSeconds(String key, String defaultValue);

    long getTimeAsMs(String key);

    long getTimeAsMs(String key, String defaultValue);

    long getSizeAsBytes(String key);

    long getSizeAsBytes(String key, String defaultValue);

    long getSizeAsBytes(String key, long defaultValue);

    long getSizeAsKb(String key);

    long getSizeAsKb(String key, String defaultValue);

    long getSizeAsMb(String key);

    long getSizeAsMb(String key, String defaultValue);

    long getSizeAsGb(String key);

    long getSizeAsGb(String key, String defaultValue);

    Map<String, String> getAllAsJavaMap();

    Tuple2<String, String>[] getAll();
}

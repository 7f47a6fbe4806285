package org.apache.spark;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.Tuple2;

/** An application's settings. By default it starts from the {@code spark.*} and {@code iskra.*} system properties. */
public class SparkConf implements Cloneable, Serializable {
    private static final long serialVersionUID = 1;

    private final ConcurrentHashMap<String, String> settings = new ConcurrentHashMap<>();

    public SparkConf() {
        this(true);
    }

    public SparkConf(boolean loadDefaults) {
        if (loadDefaults) {
            for (String key : System.getProperties().stringPropertyNames()) {
                // Settings travel to every executor; the token stays here.
                if (key.startsWith("spark.") || (key.startsWith("iskra.") && !key.equals("iskra.token"))) {
                    settings.put(key, System.getProperty(key, ""));
                }
            }
        }
    }

    public SparkConf set(String key, String value) {
        settings.put(requireNonNull(key, "null key"), requireNonNull(value, "null value for " + key));
        return this;
    }

    public SparkConf setIfMissing(String key, String value) {
        settings.putIfAbsent(key, value);
        return this;
    }

    public SparkConf setMaster(String master) {
        return set("spark.master", master);
    }

    public SparkConf setAppName(String name) {
        return set("spark.app.name", name);
    }

    public SparkConf setJars(String[] jars) {
        return set("spark.jars", String.join(",", jars));
    }

    /** As on Spark, this selects Kryo, under which records need not be Serializable. No class needs registering. */
    public SparkConf registerKryoClasses(Class<?>[] classes) {
        return set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
    }

    public SparkConf remove(String key) {
        settings.remove(key);
        return this;
    }

    public boolean contains(String key) {
        return settings.containsKey(key);
    }

    public String get(String key) {
        String value = settings.get(key);
        if (value == null) {
            throw new NoSuchElementException(key);
        }
        return value;
    }

    public @Nullable String get(String key, @Nullable String defaultValue) {
        String value = settings.get(key);
        return value != null ? value : defaultValue;
    }

    public Option<String> getOption(String key) {
        return contains(key) ? Option.apply(get(key)) : Option.empty();
    }

    public int getInt(String key, int defaultValue) {
        return contains(key) ? Integer.parseInt(get(key).trim()) : defaultValue;
    }

    public long getLong(String key, long defaultValue) {
        return contains(key) ? Long.parseLong(get(key).trim()) : defaultValue;
    }

    public double getDouble(String key, double defaultValue) {
        return contains(key) ? Double.parseDouble(get(key)) : defaultValue;
    }

    public boolean getBoolean(String key, boolean defaultValue) {
        if (!contains(key)) {
            return defaultValue;
        }
        return switch (get(key).trim().toLowerCase(Locale.ROOT)) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException(key + " is '" + get(key) + "', not true or false");
        };
    }

    public Map<String, String> getAllAsJavaMap() {
        return new HashMap<>(settings);
    }

    @SuppressWarnings("unchecked")
    public Tuple2<String, String>[] getAll() {
        return settings.entrySet().stream()
                .map(entry -> new Tuple2<>(entry.getKey(), entry.getValue()))
                .toArray(Tuple2[]::new);
    }

    public String getAppId() {
        return get("spark.app.id");
    }

    @Override
    public SparkConf clone() {
        SparkConf copy = new SparkConf(false);
        copy.settings.putAll(settings);
        return copy;
    }
}

package org.apache.spark;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Quantities;
import dev.iskra.engine.Settings;
import dev.iskra.engine.interop.ScalaContainers;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** An application's settings. By default it starts from the {@code spark.*} and {@code iskra.*} system properties. */
public class SparkConf implements ReadOnlySparkConf, Cloneable, Serializable {
    private static final long serialVersionUID = 1;
    private static final String EXECUTOR_ENV = "spark.executorEnv.";
    private static final String KRYO_CLASSES = "spark.kryo.classesToRegister";
    private static final String SECRETS = "(?i)secret|password|token|access[.]?key";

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

    public SparkConf setJars(Seq<String> jars) {
        return set("spark.jars", jars.mkString(","));
    }

    public SparkConf setSparkHome(String home) {
        return set("spark.home", home);
    }

    public SparkConf setAll(scala.collection.Iterable<Tuple2<String, String>> pairs) {
        CollectionConverters.asJava(pairs).forEach(pair -> set(pair._1(), pair._2()));
        return this;
    }

    /** It has no effect: tasks run in processes that have started already. */
    public SparkConf setExecutorEnv(String variable, String value) {
        return set(EXECUTOR_ENV + variable, value);
    }

    public SparkConf setExecutorEnv(Tuple2<String, String>[] variables) {
        for (Tuple2<String, String> variable : variables) {
            setExecutorEnv(variable._1(), variable._2());
        }
        return this;
    }

    public SparkConf setExecutorEnv(Seq<Tuple2<String, String>> variables) {
        CollectionConverters.asJava(variables).forEach(variable -> setExecutorEnv(variable._1(), variable._2()));
        return this;
    }

    public Seq<Tuple2<String, String>> getExecutorEnv() {
        return ScalaContainers.arraySeq(Arrays.asList(getAllWithPrefix(EXECUTOR_ENV)));
    }

    /** As on Spark, this selects Kryo, under which records need not be Serializable. No class needs registering. */
    public SparkConf registerKryoClasses(Class<?>[] classes) {
        Set<String> names = new LinkedHashSet<>(new Settings(settings).list(KRYO_CLASSES));
        for (Class<?> type : classes) {
            names.add(type.getName());
        }
        set(KRYO_CLASSES, String.join(",", names));
        return set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
    }

    public SparkConf remove(String key) {
        settings.remove(key);
        return this;
    }

    @Override
    public boolean contains(String key) {
        return settings.containsKey(key);
    }

    @Override
    public String get(String key) {
        String value = settings.get(key);
        if (value == null) {
            throw new NoSuchElementException(key);
        }
        return value;
    }

    @Override
    public @Nullable String get(String key, @Nullable String defaultValue) {
        String value = settings.get(key);
        return value != null ? value : defaultValue;
    }

    @Override
    public Option<String> getOption(String key) {
        return contains(key) ? Option.apply(get(key)) : Option.empty();
    }

    @Override
    public int getInt(String key, int defaultValue) {
        return contains(key) ? Integer.parseInt(get(key).trim()) : defaultValue;
    }

    @Override
    public long getLong(String key, long defaultValue) {
        return contains(key) ? Long.parseLong(get(key).trim()) : defaultValue;
    }

    @Override
    public double getDouble(String key, double defaultValue) {
        return contains(key) ? Double.parseDouble(get(key)) : defaultValue;
    }

    @Override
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

    @Override
    public long getTimeAsSeconds(String key) {
        return getTimeAsSeconds(key, get(key));
    }

    @Override
    public long getTimeAsSeconds(String key, String defaultValue) {
        return Quantities.time(key, settings.getOrDefault(key, defaultValue), TimeUnit.SECONDS);
    }

    @Override
    public long getTimeAsMs(String key) {
        return getTimeAsMs(key, get(key));
    }

    @Override
    public long getTimeAsMs(String key, String defaultValue) {
        return Quantities.time(key, settings.getOrDefault(key, defaultValue), TimeUnit.MILLISECONDS);
    }

    @Override
    public long getSizeAsBytes(String key) {
        return getSizeAsBytes(key, get(key));
    }

    @Override
    public long getSizeAsBytes(String key, String defaultValue) {
        return Quantities.size(key, settings.getOrDefault(key, defaultValue), 'b');
    }

    @Override
    public long getSizeAsBytes(String key, long defaultValue) {
        return getSizeAsBytes(key, Long.toString(defaultValue));
    }

    @Override
    public long getSizeAsKb(String key) {
        return getSizeAsKb(key, get(key));
    }

    @Override
    public long getSizeAsKb(String key, String defaultValue) {
        return Quantities.size(key, settings.getOrDefault(key, defaultValue), 'k');
    }

    @Override
    public long getSizeAsMb(String key) {
        return getSizeAsMb(key, get(key));
    }

    @Override
    public long getSizeAsMb(String key, String defaultValue) {
        return Quantities.size(key, settings.getOrDefault(key, defaultValue), 'm');
    }

    @Override
    public long getSizeAsGb(String key) {
        return getSizeAsGb(key, get(key));
    }

    @Override
    public long getSizeAsGb(String key, String defaultValue) {
        return Quantities.size(key, settings.getOrDefault(key, defaultValue), 'g');
    }

    @Override
    public Map<String, String> getAllAsJavaMap() {
        return new HashMap<>(settings);
    }

    @Override
    public Tuple2<String, String>[] getAll() {
        return getAllWithPrefix("");
    }

    /** The keys come without the prefix. */
    @SuppressWarnings("unchecked")
    public Tuple2<String, String>[] getAllWithPrefix(String prefix) {
        return settings.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(prefix))
                .map(entry -> new Tuple2<>(entry.getKey().substring(prefix.length()), entry.getValue()))
                .toArray(Tuple2[]::new);
    }

    public <K> Tuple2<K, String>[] getAllWithPrefix(String prefix, Function1<String, K> keyOf) {
        @SuppressWarnings("unchecked")
        Tuple2<K, String>[] pairs = settings.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(prefix))
                .map(entry -> new Tuple2<>(keyOf.apply(entry.getKey()), entry.getValue()))
                .toArray(Tuple2[]::new);
        return pairs;
    }

    public String getAppId() {
        return get("spark.app.id");
    }

    /** A line per key, in order, with secrets hidden. */
    public String toDebugString() {
        Pattern secrets = Pattern.compile(settings.getOrDefault("spark.redaction.regex", SECRETS));
        StringJoiner lines = new StringJoiner("\n");
        new TreeMap<>(settings).forEach((key, value) -> {
            boolean secret =
                    secrets.matcher(key).find() || secrets.matcher(value).find();
            lines.add(key + "=" + (secret ? "*********(redacted)" : value));
        });
        return lines.toString();
    }

    @Override
    public SparkConf clone() {
        SparkConf copy = new SparkConf(false);
        copy.settings.putAll(settings);
        return copy;
    }
}

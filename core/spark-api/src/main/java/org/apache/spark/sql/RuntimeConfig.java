package org.apache.spark.sql;

import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;

/** A session's settings. They start as its context's, and a change reaches neither the context nor its tasks. */
public class RuntimeConfig {
    private final Map<String, String> settings;

    RuntimeConfig(Map<String, String> initial) {
        settings = new ConcurrentHashMap<>(initial);
    }

    public void set(String key, @Nullable String value) {
        if (value == null) {
            throw new IllegalArgumentException("The value of " + key + " cannot be null");
        }
        settings.put(key, value);
    }

    public void set(String key, boolean value) {
        set(key, String.valueOf(value));
    }

    public void set(String key, long value) {
        set(key, String.valueOf(value));
    }

    public String get(String key) {
        String value = settings.get(key);
        if (value == null) {
            throw new NoSuchElementException("The setting " + key + " is not set");
        }
        return value;
    }

    public @Nullable String get(String key, @Nullable String otherwise) {
        return settings.getOrDefault(key, otherwise);
    }

    public Option<String> getOption(String key) {
        String value = settings.get(key);
        return value == null ? Option.empty() : Option.apply(value);
    }

    public scala.collection.immutable.Map<String, String> getAll() {
        return scala.collection.immutable.Map.from(CollectionConverters.asScala(settings));
    }

    public boolean contains(String key) {
        return settings.containsKey(key);
    }

    public void unset(String key) {
        settings.remove(key);
    }
}

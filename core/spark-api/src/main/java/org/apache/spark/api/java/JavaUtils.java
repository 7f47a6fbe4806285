package org.apache.spark.api.java;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;

/** Shows Scala's containers to Java. */
public final class JavaUtils {
    private JavaUtils() {}

    public static <T> Optional<T> optionToOptional(Option<T> option) {
        return option.isDefined() ? Optional.of(option.get()) : Optional.empty();
    }

    public static <A, B> SerializableMapWrapper<A, B> mapAsSerializableJavaMap(scala.collection.Map<A, B> map) {
        return new SerializableMapWrapper<>(map);
    }

    /** A view that cannot change the map. */
    public static class SerializableMapWrapper<A, B> extends AbstractMap<A, B> implements Serializable {
        @SuppressWarnings("serial")
        private final Map<A, B> view;

        public SerializableMapWrapper(scala.collection.Map<A, B> map) {
            view = Collections.unmodifiableMap(CollectionConverters.asJava(map));
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            return view.containsKey(key);
        }

        @Override
        public @Nullable B get(@Nullable Object key) {
            return view.get(key);
        }

        @Override
        public Set<Map.Entry<A, B>> entrySet() {
            return view.entrySet();
        }
    }
}

package org.apache.spark.serializer;

import org.jspecify.annotations.Nullable;

/** Turns objects into bytes for a job's own use. Shuffles choose their codecs by themselves. */
public abstract class Serializer {
    private volatile @Nullable ClassLoader defaultLoader;

    /** An instance is for one thread at a time. */
    public abstract SerializerInstance newInstance();

    public Serializer setDefaultClassLoader(ClassLoader loader) {
        defaultLoader = loader;
        return this;
    }

    public boolean supportsRelocationOfSerializedObjects() {
        return false;
    }

    final ClassLoader loader() {
        ClassLoader loader = defaultLoader;
        return loader != null ? loader : Thread.currentThread().getContextClassLoader();
    }
}

package org.apache.spark;

import org.jspecify.annotations.Nullable;

/** How Scala code reaches the static members of {@link SparkEnv}. */
public final class SparkEnv$ {
    public static final SparkEnv$ MODULE$ = new SparkEnv$();

    private SparkEnv$() {}

    public @Nullable SparkEnv get() {
        return SparkEnv.get();
    }
}

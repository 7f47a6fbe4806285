package org.apache.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** One partition of an RDD. The members with a dollar sign are what a Scala class that extends it links against. */
public interface Partition extends Serializable {
    static void $init$(Partition partition) {}

    static int hashCode$(Partition partition) {
        return partition.index();
    }

    static boolean equals$(Partition partition, @Nullable Object other) {
        return partition.org$apache$spark$Partition$$super$equals(other);
    }

    int index();

    @Override
    int hashCode();

    @Override
    boolean equals(@Nullable Object other);

    @SuppressWarnings("ReferenceEquality")
    default boolean org$apache$spark$Partition$$super$equals(@Nullable Object other) {
        return this == other;
    }
}

package dev.iskra.engine.keys;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Which partition each key belongs to. Equal partitionings place all keys alike. */
public interface Partitioning extends Serializable {
    int numPartitions();

    int getPartition(@Nullable Object key);

    /** Whether placement is {@link Keys#partitionOf} the key's hash, which the engine has at hand and can verify. */
    default boolean placesByHash() {
        return false;
    }
}

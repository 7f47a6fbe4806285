package dev.iskra.engine.cache;

import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** How a cached partition is kept. One that has no room, and may not go to disk, is computed again. */
public enum CacheLevel {
    OBJECTS,
    OBJECTS_OR_DISK,
    BYTES,
    BYTES_OR_DISK,
    DISK;

    /** Null for a level that keeps nothing. */
    public static @Nullable CacheLevel of(StorageLevel level) {
        if (!level.useMemory()) {
            return level.useDisk() ? DISK : null;
        }
        if (level.deserialized()) {
            return level.useDisk() ? OBJECTS_OR_DISK : OBJECTS;
        }
        return level.useDisk() ? BYTES_OR_DISK : BYTES;
    }

    boolean keepsObjects() {
        return this == OBJECTS || this == OBJECTS_OR_DISK;
    }

    boolean usesDisk() {
        return this != OBJECTS && this != BYTES;
    }
}

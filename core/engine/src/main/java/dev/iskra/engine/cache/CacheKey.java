package dev.iskra.engine.cache;

import org.jspecify.annotations.Nullable;

/** One partition of one application's RDD. */
public record CacheKey(String application, int rdd, int partition) {
    // Written out, since linking a record's own costs a short job tens of milliseconds.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CacheKey key && partition == key.partition && isOfSameRdd(key);
    }

    @Override
    public int hashCode() {
        return (application.hashCode() * 31 + rdd) * 8191 + partition;
    }

    boolean isOfSameRdd(CacheKey other) {
        return rdd == other.rdd && application.equals(other.application);
    }
}

package dev.iskra.catalogservice.history;

import dev.iskra.protocol.events.CachedBlock;
import dev.iskra.protocol.events.RddOutline;
import java.util.List;

/** An RDD of which executors hold partitions, which are in their order. */
public record CachedRdd(RddOutline rdd, List<Held> blocks) {
    public record Held(ExecutorRecord executor, CachedBlock block) {}
}

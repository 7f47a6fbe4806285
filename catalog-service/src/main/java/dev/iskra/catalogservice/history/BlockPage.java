package dev.iskra.catalogservice.history;

import dev.iskra.protocol.events.CachedBlock;
import java.util.HashMap;
import java.util.Map;

/** What executors hold of a range of an RDD's partitions. */
final class BlockPage {
    static final int PARTITIONS = 512;

    /** By partition and executor. */
    final Map<String, Entry> entries = new HashMap<>();

    /** {@code removals} is the executor's count when it cached the block. */
    record Entry(String executor, int removals, CachedBlock block) {}

    void put(Entry entry) {
        entries.compute(
                entry.block().partition() + "@" + entry.executor(),
                (key, earlier) -> entry.block().isHeld() ? entry : null);
    }
}

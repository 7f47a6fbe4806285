package dev.iskra.engine.cache;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.events.CachedBlock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What has entered or left the cache since listeners were last told, by application. */
public final class CacheChanges {
    private static final int MAX_BLOCKS_IN_A_REPORT = 2_000;

    private final Map<String, List<CachedBlock>> untold = new LinkedHashMap<>();

    CacheChanges() {}

    public synchronized List<Input.BlocksChanged> take(String executor) {
        if (untold.isEmpty()) {
            return List.of();
        }
        List<Input.BlocksChanged> reports = new ArrayList<>();
        for (Map.Entry<String, List<CachedBlock>> application : untold.entrySet()) {
            List<CachedBlock> blocks = application.getValue();
            for (int from = 0; from < blocks.size(); from += MAX_BLOCKS_IN_A_REPORT) {
                reports.add(new Input.BlocksChanged(
                        executor,
                        application.getKey(),
                        blocks.subList(from, Math.min(blocks.size(), from + MAX_BLOCKS_IN_A_REPORT))));
            }
        }
        untold.clear();
        return reports;
    }

    /** {@code now} is null if the partition has gone. An empty one counts for a byte, since none would say that. */
    synchronized void note(String application, CacheKey key, PartitionCache.@Nullable Entry now) {
        boolean onDisk = now != null && now.partition() instanceof CachedPartition.OnDisk;
        long bytes = now == null ? 0 : Math.max(1, now.size());
        untold.putIfAbsent(application, new ArrayList<>());
        requireNonNull(untold.get(application))
                .add(new CachedBlock(key.rdd(), key.partition(), onDisk ? 0 : bytes, onDisk ? bytes : 0));
    }
}

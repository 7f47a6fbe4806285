package dev.iskra.catalogservice.api;

import static java.util.Objects.requireNonNull;

import dev.iskra.catalogservice.history.CachedRdd;
import dev.iskra.catalogservice.history.ExecutorRecord;
import dev.iskra.catalogservice.history.Tally;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.RddOutline;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.spark.storage.StorageLevel;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Executors, and what they have cached, in Spark's JSON. */
final class ExecutorViews {
    private ExecutorViews() {}

    static ObjectNode of(ExecutorRecord executor, List<CachedRdd> storage) {
        Event.ExecutorAdded added = executor.added;
        List<CachedRdd.Held> held = heldBy(added.executor(), storage);
        Tally tasks = executor.tasks;
        ObjectNode json = Json.object()
                .put("id", added.executor())
                .put("hostPort", added.host())
                .put("isActive", executor.removed == null)
                .put("rddBlocks", held.size());
        withSizes(json, held)
                .put("totalCores", added.slots())
                .put("maxTasks", added.slots())
                .put("activeTasks", tasks.active)
                .put("failedTasks", tasks.failed)
                .put("completedTasks", tasks.succeeded)
                .put("totalTasks", tasks.active + tasks.failed + tasks.succeeded + tasks.killed)
                .put("totalDuration", tasks.durationMillis)
                .put("totalGCTime", tasks.metrics.get(Metric.GC_MILLIS))
                .put("totalInputBytes", tasks.metrics.get(Metric.INPUT_BYTES))
                .put("totalShuffleRead", tasks.metrics.get(Metric.SHUFFLE_READ_BYTES))
                .put("totalShuffleWrite", tasks.metrics.get(Metric.SHUFFLE_WRITE_BYTES))
                .put("maxMemory", added.memoryBytes())
                .put("isBlacklisted", false)
                .put("isExcluded", false)
                .put("resourceProfileId", 0);
        Json.putTime(json, "addTime", added.time());
        if (executor.removed != null) {
            Json.putTime(json, "removeTime", executor.removed.time()).put("removeReason", executor.removed.reason());
        }
        json.putObject("memoryMetrics")
                .put("usedOnHeapStorageMemory", memoryOf(held))
                .put("usedOffHeapStorageMemory", 0)
                .put("totalOnHeapStorageMemory", added.memoryBytes())
                .put("totalOffHeapStorageMemory", 0);
        List.of("executorLogs", "attributes", "resources").forEach(json::putObject);
        List.of("blacklistedInStages", "excludedInStages").forEach(json::putArray);
        return json;
    }

    /** {@code storage} is all of the application's. */
    static ObjectNode of(CachedRdd cached, List<CachedRdd> storage) {
        RddOutline rdd = cached.rdd();
        String level = describe(requireNonNull(rdd.storage()));
        Map<Integer, List<CachedRdd.Held>> partitions =
                groupedBy(cached, held -> held.block().partition());
        ObjectNode json = Json.object()
                .put("id", rdd.id())
                .put("name", rdd.name())
                .put("callSite", rdd.callSite())
                .put("numPartitions", rdd.partitions())
                .put("numCachedPartitions", partitions.size())
                .put("storageLevel", level);
        ArrayNode distribution = withSizes(json, cached.blocks()).putArray("dataDistribution");
        groupedBy(cached, held -> held.executor().added.executor()).forEach((id, held) -> {
            Event.ExecutorAdded executor = held.get(0).executor().added;
            withSizes(distribution.addObject().put("address", executor.host()), held)
                    .put("memoryRemaining", executor.memoryBytes() - memoryOf(heldBy(id, storage)));
        });
        ArrayNode blocks = json.putArray("partitions");
        partitions.forEach((partition, held) -> withSizes(
                        blocks.addObject()
                                .put("blockName", "rdd_" + rdd.id() + "_" + partition)
                                .put("storageLevel", level),
                        held)
                .putPOJO(
                        "executors",
                        held.stream()
                                .map(each -> each.executor().added.executor())
                                .toList()));
        return json;
    }

    static String describe(RddOutline.Storage level) {
        return StorageLevel.apply(
                        level.useDisk(),
                        level.useMemory(),
                        level.useOffHeap(),
                        level.deserialized(),
                        level.replication())
                .description();
    }

    private static <K> Map<K, List<CachedRdd.Held>> groupedBy(CachedRdd cached, Function<CachedRdd.Held, K> key) {
        return cached.blocks().stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    private static List<CachedRdd.Held> heldBy(String executor, List<CachedRdd> storage) {
        return storage.stream()
                .flatMap(rdd -> rdd.blocks().stream())
                .filter(held -> held.executor().added.executor().equals(executor))
                .toList();
    }

    private static ObjectNode withSizes(ObjectNode json, List<CachedRdd.Held> held) {
        return json.put("memoryUsed", memoryOf(held))
                .put(
                        "diskUsed",
                        held.stream()
                                .mapToLong(each -> each.block().diskBytes())
                                .sum());
    }

    private static long memoryOf(List<CachedRdd.Held> held) {
        return held.stream().mapToLong(each -> each.block().memoryBytes()).sum();
    }
}

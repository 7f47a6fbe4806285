package dev.iskra.driver;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.lineage.Planner;
import dev.iskra.engine.task.ApplicationRuntime;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.StagePlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.spark.util.AccumulatorV2;

/**
 * Tasks' accumulator updates, from their arrival to the end of a job. They are kept by stage, since jobs may share a
 * stage: the first of them to end merges its updates.
 */
final class PendingUpdates {
    private final Map<Integer, Map<Integer, Payload>> byStage = new HashMap<>();

    /** Apart from the map's lock, so that replies never wait for a user's {@code merge}. */
    private final Object merging = new Object();

    synchronized void add(Reply.TaskUpdates reply) {
        byStage.computeIfAbsent(reply.stage(), unused -> new TreeMap<>()).put(reply.partition(), reply.updates());
    }

    /** Merges in stage and partition order. Returns the groups of the blocks that any were in. */
    int[] merge(Planner.Plan plan, ApplicationRuntime runtime) throws IOException, ClassNotFoundException {
        Set<Integer> groups = new HashSet<>();
        synchronized (merging) {
            for (Payload updates : take(plan)) {
                if (updates instanceof Payload.Stored stored) {
                    groups.add(stored.block().group());
                }
                for (Object update :
                        (List<?>) requireNonNull(runtime.read(updates).get(0))) {
                    Accumulators.merge((AccumulatorV2<?, ?>) update);
                }
            }
        }
        return groups.isEmpty()
                ? new int[0]
                : groups.stream().mapToInt(group -> group).toArray();
    }

    void discard(Planner.Plan plan) {
        take(plan);
    }

    private synchronized List<Payload> take(Planner.Plan plan) {
        if (byStage.isEmpty()) {
            return List.of();
        }
        List<StagePlan> stages = new ArrayList<>(plan.shuffleStages());
        stages.add(plan.resultStage());
        List<Payload> taken = new ArrayList<>();
        for (StagePlan stage : stages) {
            Map<Integer, Payload> partitions = byStage.remove(stage.id());
            if (partitions != null) {
                taken.addAll(partitions.values());
            }
        }
        return taken;
    }
}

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

    /** Only updates of an expected stage are kept, or those of jobs that nobody waits for any more would pile up. */
    synchronized void expect(Planner.Plan plan) {
        for (StagePlan stage : stagesOf(plan)) {
            byStage.putIfAbsent(stage.id(), new TreeMap<>());
        }
    }

    /** For stages that no job will run again. */
    synchronized void forget(int... stages) {
        for (int stage : stages) {
            byStage.remove(stage);
        }
    }

    synchronized void add(Reply.TaskUpdates reply) {
        Map<Integer, Payload> partitions = byStage.get(reply.stage());
        if (partitions != null) {
            partitions.put(reply.partition(), reply.updates());
        }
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

    synchronized List<Payload> take(Planner.Plan plan) {
        List<Payload> taken = new ArrayList<>();
        for (StagePlan stage : stagesOf(plan)) {
            Map<Integer, Payload> partitions = byStage.get(stage.id());
            if (partitions != null) {
                taken.addAll(partitions.values());
                partitions.clear();
            }
        }
        return taken;
    }

    private static List<StagePlan> stagesOf(Planner.Plan plan) {
        List<StagePlan> stages = new ArrayList<>(plan.shuffleStages());
        stages.add(plan.resultStage());
        return stages;
    }
}

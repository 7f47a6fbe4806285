package dev.iskra.catalogservice.diagnosis;

import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.RddOutline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the RDDs that several of an application's stages compute, for want of a cache. */
final class Recomputation {
    private static final int MAX_FINDINGS = 3;
    private static final int MAX_NAMED_STAGES = 6;

    /** By RDD, the stages that compute it. */
    private final Map<Integer, SortedSet<Integer>> computers = new HashMap<>();

    Recomputation(List<StageRecord> stages) {
        Set<Integer> cached = new HashSet<>();
        stages.stream()
                .filter(Recomputation::computesAllPartitions)
                .sorted(Comparator.comparingInt(stage -> stage.plan.stage()))
                .forEach(stage -> computedBy(stage, cached).stream()
                        .filter(rdd -> rdd.storage() == null)
                        .forEach(rdd -> computers
                                .computeIfAbsent(rdd.id(), unused -> new TreeSet<>())
                                .add(stage.plan.stage())));
    }

    /** Of a chain that is computed again, only its last RDD, since caching that spares the rest. */
    List<Finding> in(StageRecord stage) {
        List<RddOutline> repeated = stage.plan.rdds().stream()
                .filter(rdd -> stagesOf(rdd).size() > 1 && stagesOf(rdd).contains(stage.plan.stage()))
                .toList();
        Set<Integer> spared = repeated.stream()
                .flatMap(rdd -> Arrays.stream(rdd.parents()).boxed())
                .collect(Collectors.toSet());
        Set<Integer> own = stage.plan.rdds().stream().map(RddOutline::id).collect(Collectors.toSet());
        boolean readsFiles = stage.tasks.metrics.get(Metric.INPUT_BYTES) > 0;
        return repeated.stream()
                .filter(rdd -> !spared.contains(rdd.id()))
                // A shuffle's output and a collection of the driver's are kept as they are.
                .filter(rdd -> rdd.parents().length == 0
                        ? readsFiles
                        : Arrays.stream(rdd.parents()).anyMatch(own::contains))
                .limit(MAX_FINDINGS)
                .map(rdd -> finding(stage, rdd))
                .toList();
    }

    private Finding finding(StageRecord stage, RddOutline rdd) {
        Set<Integer> stages = stagesOf(rdd);
        String named = stages.stream()
                .limit(Math.min(MAX_NAMED_STAGES, stages.size() - 1))
                .map(String::valueOf)
                .collect(Collectors.joining(", "));
        return Finding.of(
                        Finding.Kind.RECOMPUTED,
                        stage,
                        "RDD " + rdd.id() + " (" + rdd.callSite() + ") is computed "
                                + (stages.size() == 2 ? "twice" : stages.size() + " times"),
                        "Stages " + named + " and "
                                + (stages.size() > MAX_NAMED_STAGES + 1 ? "others" : Collections.max(stages))
                                + " each compute it. Call cache() or persist() on it before its first action.")
                .about(rdd.id());
    }

    private Set<Integer> stagesOf(RddOutline rdd) {
        return computers.getOrDefault(rdd.id(), Collections.emptySortedSet());
    }

    /** Such as take() and first() read only some, and a stage that failed is no reason to cache. */
    private static boolean computesAllPartitions(StageRecord stage) {
        List<RddOutline> rdds = stage.plan.rdds();
        return stage.submitted != null
                && (stage.end == null || stage.end.failure() == null)
                && !rdds.isEmpty()
                && stage.plan.tasks() >= rdds.get(0).partitions();
    }

    /** The first stage to use a persisted RDD fills the cache. Later ones do not look past it. */
    private static List<RddOutline> computedBy(StageRecord stage, Set<Integer> cached) {
        Map<Integer, RddOutline> unseen = new HashMap<>();
        stage.plan.rdds().forEach(rdd -> unseen.put(rdd.id(), rdd));
        List<RddOutline> computed = new ArrayList<>();
        Deque<Integer> wanted =
                new ArrayDeque<>(List.of(stage.plan.rdds().get(0).id()));
        while (!wanted.isEmpty()) {
            RddOutline rdd = unseen.remove(wanted.pop());
            if (rdd != null && (rdd.storage() == null || cached.add(rdd.id()))) {
                computed.add(rdd);
                Arrays.stream(rdd.parents()).forEach(wanted::push);
            }
        }
        return computed;
    }
}

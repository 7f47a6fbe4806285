package dev.iskra.engine.lineage;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.action.Errand;
import dev.iskra.engine.cache.CacheLevel;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Terminal;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.StagePlan;
import java.io.IOException;
import java.io.NotSerializableException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Cuts lineage into stages at its shuffles, without recursion. */
public final class Planner {
    /** Keeps a plan well within one Kafka record. Later partitions run anywhere. */
    private static final int MAX_HOST_HINTS = 50_000;

    /** The scheduler, which all applications share, holds about 200 bytes for each map output. */
    private static final int MAX_MAP_TASKS = 1_000_000;

    private final Codecs codecs;
    private final Shipping shipping;
    private int nextStage;

    /** What the planner needs of the driver. */
    public interface Shipping {
        /** Makes a stage's code available to executors for as long as {@code owner} can be reached. */
        Payload ship(StageCode code, Object owner) throws IOException;

        /** Frees the stage's output when the shuffle can no longer be reached. */
        void track(Shuffle shuffle, int stage);
    }

    /**
     * A job's stages. Keep it reachable while the job runs.
     *
     * @param shuffles those that no job has written yet, parents first
     * @param shuffleStages the stage of each of them
     * @param owner holds on to the lineage, and owns the last stage's code
     */
    public record Plan(List<Shuffle> shuffles, List<StagePlan> shuffleStages, StagePlan resultStage, Object owner) {}

    public Planner(Codecs codecs, Shipping shipping) {
        this.codecs = codecs;
        this.shipping = shipping;
    }

    public Plan plan(Node root, Terminal terminal, String callSite) throws IOException {
        Cut result = Cut.endingAt(root);
        Map<Shuffle, Cut> unwritten = unwrittenShuffles(result);
        int resultId = number(unwritten.keySet());
        List<StagePlan> stages = new ArrayList<>();
        for (Map.Entry<Shuffle, Cut> entry : unwritten.entrySet()) {
            Shuffle shuffle = entry.getKey();
            requireFewEnoughTasks(shuffle);
            stages.add(stage(shuffle.stage, shuffle.callSite, entry.getValue(), shuffle.write, shuffle));
        }
        Object job = List.of(result, terminal);
        StagePlan resultStage = stage(resultId, callSite, result, terminal, job);
        return new Plan(List.copyOf(unwritten.keySet()), stages, resultStage, job);
    }

    /** A stage of one task that reads no RDD. */
    public Plan plan(Errand errand, String name) throws IOException {
        Object job = new Object();
        StageCode code = new StageCode(new StageCode.Step[0], codecs.serialize(new Object[] {errand}));
        StagePlan stage = new StagePlan(
                number(Set.of()), name, 1, new int[0], new int[0], Map.of(), shipping.ship(code, job), List.of());
        return new Plan(List.of(), List.of(), stage, job);
    }

    /** The job's last stage once more, under a new id. */
    public Plan again(Plan done) {
        StagePlan last = done.resultStage();
        StagePlan copy = new StagePlan(
                number(Set.of()),
                last.name(),
                last.partitionCount(),
                last.parents(),
                last.caches(),
                last.nearInput(),
                last.code(),
                last.rdds());
        return new Plan(List.of(), List.of(), copy, done.owner());
    }

    /** Gives an id to each shuffle that has none, and returns one for the job's last stage. */
    private synchronized int number(Set<Shuffle> shuffles) {
        for (Shuffle shuffle : shuffles) {
            if (shuffle.stage == Shuffle.UNPLANNED) {
                shuffle.stage = nextStage++;
                shipping.track(shuffle, shuffle.stage);
            }
        }
        return nextStage++;
    }

    private static void requireFewEnoughTasks(Shuffle shuffle) {
        int tasks = shuffle.parent().partitionCount();
        if (tasks > MAX_MAP_TASKS) {
            throw new IskraException(
                    ErrorCode.UNSUPPORTED,
                    "The input of " + shuffle.callSite + " has " + tasks + " partitions, and a shuffle takes at most "
                            + MAX_MAP_TASKS + ".",
                    "Ask for fewer partitions, or coalesce() them first.");
        }
    }

    private static Map<Shuffle, Cut> unwrittenShuffles(Cut result) {
        Map<Shuffle, Cut> ordered = new LinkedHashMap<>();
        Map<Shuffle, Cut> entered = new HashMap<>();
        Deque<Shuffle> stack = new ArrayDeque<>(result.reads());
        while (!stack.isEmpty()) {
            Shuffle shuffle = stack.peek();
            Cut cut = entered.get(shuffle);
            if (cut != null) {
                ordered.putIfAbsent(stack.pop(), cut);
            } else if (shuffle.isWritten()) {
                stack.pop();
            } else {
                cut = shuffle.cut();
                entered.put(shuffle, cut);
                for (Shuffle read : cut.reads()) {
                    stack.push(read);
                }
            }
        }
        return ordered;
    }

    private StagePlan stage(int id, String name, Cut cut, Terminal terminal, Object owner) throws IOException {
        List<Node> nodes = cut.nodes();
        StageCode.Step[] steps = new StageCode.Step[nodes.size()];
        Object[] closures = new Object[nodes.size() + 1];
        int[] caches = new int[nodes.size()];
        int cacheCount = 0;
        Map<String, int[]> nearInput = Map.of();
        // The nodes of which a task reads the partition of its own index: only for those can a cache's place be known.
        Set<Node> aligned = new HashSet<>(nodes.subList(0, 1));
        for (int i = 0; i < steps.length; i++) {
            Node node = nodes.get(i);
            Node.Definition definition = cut.definitions().get(i);
            Operator operator = definition.operator().get();
            Operator shared = operator.isShared() ? operator : null;
            steps[i] = new StageCode.Step(
                    node.id, CacheLevel.of(node.storageLevel()), shared, edges(definition.inputs(), cut));
            if (shared == null) {
                closures[i] = operator;
            }
            if (aligned.contains(node) && !definition.rearranges()) {
                for (Dependency input : definition.inputs()) {
                    aligned.add(input.parent());
                }
            }
            if (operator instanceof Source source && aligned.contains(node) && nearInput.isEmpty()) {
                nearInput = partitionsByHost(source);
            }
            if (steps[i].cache != null && aligned.contains(node)) {
                caches[cacheCount++] = node.id;
            }
        }
        closures[nodes.size()] = terminal;
        int[] parents = new int[cut.reads().size()];
        for (int i = 0; i < parents.length; i++) {
            parents[i] = cut.reads().get(i).stage;
        }
        Payload code = shipping.ship(new StageCode(steps, serialize(closures)), owner);
        return new StagePlan(
                id,
                name,
                nodes.get(0).partitionCount(),
                parents,
                Arrays.copyOf(caches, cacheCount),
                nearInput,
                code,
                RddOutlines.of(cut));
    }

    private static Map<String, int[]> partitionsByHost(Source source) {
        Map<String, IntStream.Builder> builders = new HashMap<>();
        for (int partition = 0, hints = 0; partition < source.partitionCount() && hints < MAX_HOST_HINTS; partition++) {
            for (String host : source.hosts(partition)) {
                hints += builders.containsKey(host) ? 1 : host.length();
                builders.computeIfAbsent(host, unused -> IntStream.builder()).add(partition);
            }
        }
        Map<String, int[]> byHost = new TreeMap<>();
        for (Map.Entry<String, IntStream.Builder> host : builders.entrySet()) {
            byHost.put(host.getKey(), host.getValue().build().toArray());
        }
        return byHost;
    }

    private byte[] serialize(Object[] closures) throws IOException {
        try {
            return codecs.serialize(closures);
        } catch (NotSerializableException e) {
            ClosureCheck.require(closures); // For its message.
            throw e;
        }
    }

    private static StageCode.Edge[] edges(List<Dependency> inputs, Cut cut) {
        StageCode.Edge[] edges = new StageCode.Edge[inputs.size()];
        for (int i = 0; i < edges.length; i++) {
            Dependency input = inputs.get(i);
            edges[i] = input instanceof Shuffle shuffle
                    ? StageCode.Edge.toShuffle(shuffle)
                    : StageCode.Edge.toStep(requireNonNull(cut.indexes().get(input.parent())));
        }
        return edges;
    }
}

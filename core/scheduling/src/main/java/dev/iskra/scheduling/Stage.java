package dev.iskra.scheduling;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.StagePlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One stage's progress. A task is a partition's index. */
final class Stage {
    static final long NO_RUN = 0;
    private static final int[] NONE = {};
    private static final long QUICK_TASK_MICROS = 50_000;
    private static final int MAX_QUEUED_PER_SLOT = 256;

    final Application application;
    final boolean writesShuffle;
    final BitSet unfinished = new BitSet();

    /** Unfinished and not running. */
    final BitSet pending = new BitSet();

    /** The tasks that have ever succeeded. When one is recomputed, its accumulator updates do not count again. */
    final BitSet counted = new BitSet();

    /** By partition. */
    final Map<Integer, MapOutput> outputs = new TreeMap<>();

    /** By partition, the one attempt that may commit it. */
    final Map<Integer, Long> committers = new TreeMap<>();

    /** The executors that have been told of the current run. */
    final Set<String> informed = new LinkedHashSet<>();

    /** The digests of lost outputs that a later stage may have read. */
    private final Map<Integer, Long> consumedDigests = new TreeMap<>();

    private final Map<Integer, Integer> failures = new TreeMap<>();

    StagePlan plan;
    long run = NO_RUN;
    boolean consumed;
    int blockFailures;

    /** Ticks since a task last started beside its cached input. */
    int localityWait;

    private int measuredTasks;
    private long measuredMicros;

    Stage(Application application, StagePlan plan, boolean writesShuffle, int from, int to) {
        if (to > plan.partitionCount()) {
            throw new IllegalArgumentException("Stage " + plan.id() + " has no partition " + (to - 1));
        }
        this.application = application;
        this.plan = plan;
        this.writesShuffle = writesShuffle;
        unfinished.set(from, to);
        pending.set(from, to);
    }

    Stage(Application application, Snapshot.OfStage saved) {
        this(application, saved.plan(), saved.writesShuffle(), 0, 0);
        unfinished.or(BitSet.valueOf(saved.unfinished()));
        pending.or(unfinished);
        counted.or(BitSet.valueOf(saved.counted()));
        outputs.putAll(saved.outputs());
        committers.putAll(saved.committers());
        consumed = saved.consumed();
        consumedDigests.putAll(saved.consumedDigests());
        failures.putAll(saved.failures());
        blockFailures = saved.blockFailures();
        run = saved.run();
        informed.addAll(saved.informed());
        measuredTasks = saved.measuredTasks();
        measuredMicros = saved.measuredMicros();
        localityWait = saved.localityWait();
    }

    Snapshot.OfStage snapshot() {
        return new Snapshot.OfStage(
                plan,
                writesShuffle,
                unfinished.toLongArray(),
                counted.toLongArray(),
                new TreeMap<>(outputs),
                new TreeMap<>(committers),
                consumed,
                new TreeMap<>(consumedDigests),
                new TreeMap<>(failures),
                blockFailures,
                run,
                List.copyOf(informed),
                measuredTasks,
                measuredMicros,
                localityWait);
    }

    void replaceCode(StagePlan newer) {
        if (newer.partitionCount() != plan.partitionCount() || !Arrays.equals(newer.parents(), plan.parents())) {
            throw new IllegalArgumentException("Stage " + plan.id() + " was defined with another shape");
        }
        plan = newer;
    }

    List<Stage> parents() {
        List<Stage> parents = new ArrayList<>(plan.parents().length);
        for (int parent : plan.parents()) {
            parents.add(application.stage(parent));
        }
        return parents;
    }

    /** A pending task whose input is stored on the machine, or -1. */
    int pendingNear(List<String> machine) {
        for (String name : machine) {
            for (int partition : plan.nearInput().getOrDefault(name, NONE)) {
                if (pending.get(partition)) {
                    return partition;
                }
            }
        }
        return -1;
    }

    boolean isFinished() {
        return unfinished.isEmpty();
    }

    boolean hasItsInputs() {
        for (Stage parent : parents()) {
            if (!parent.isFinished()) {
                return false;
            }
        }
        return true;
    }

    void finish(int partition, long micros) {
        unfinished.clear(partition);
        counted.set(partition);
        failures.remove(partition);
        measuredTasks++;
        measuredMicros += micros;
    }

    /** Whether a recomputed output differs from the one that a later stage may have read. */
    boolean contradicts(int partition, MapOutput output) {
        Long earlier = consumedDigests.get(partition);
        return earlier != null && earlier != output.digest();
    }

    int failuresOf(int partition) {
        return failures.getOrDefault(partition, 0);
    }

    /** Returns how often the task has now failed. */
    int charge(int partition) {
        return failures.merge(partition, 1, Integer::sum);
    }

    /** The next job that needs this stage starts with a clean record. */
    void forgive() {
        failures.clear();
        blockFailures = 0;
    }

    void loseOutputsOn(String server) {
        for (Iterator<Map.Entry<Integer, MapOutput>> all = outputs.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<Integer, MapOutput> entry = all.next();
            BlockRef block = entry.getValue().block();
            if (block != null && block.server().equals(server)) {
                if (consumed) {
                    consumedDigests.put(entry.getKey(), entry.getValue().digest());
                }
                unfinished.set(entry.getKey());
                pending.set(entry.getKey());
                all.remove();
            }
        }
    }

    /**
     * How many tasks an executor may hold per slot. Quick tasks are queued ahead, about 50 ms worth, so that slots do
     * not idle for a round trip after each; the queue grows only as fast as the evidence for it.
     */
    int tasksPerSlot() {
        if (measuredTasks == 0) {
            return 1;
        }
        long fitting = QUICK_TASK_MICROS / Math.max(1, measuredMicros / measuredTasks);
        return 1 + (int) Math.min(fitting, Math.min(measuredTasks, MAX_QUEUED_PER_SLOT));
    }
}

package dev.iskra.scheduling;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Policy;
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
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One stage's progress. A task is a partition's index. */
final class Stage {
    static final long NO_RUN = 0;

    private static final long QUICK_TASK_MICROS = 50_000;
    private static final int MAX_QUEUED_PER_SLOT = 256;

    final Application application;
    final boolean writesShuffle;
    final StageStory story = new StageStory();
    final BitSet unfinished = new BitSet();

    /** Unfinished and not running. */
    final Pending pending = new Pending(this);

    /** By id. Only {@link Cluster} changes it. */
    final Map<Long, Attempt> attempts = new TreeMap<>();

    /** The tasks that have ever succeeded. When one is recomputed, its accumulator updates do not count again. */
    final BitSet counted = new BitSet();

    /** By partition. */
    final Map<Integer, MapOutput> outputs = new TreeMap<>();

    /** By partition, the one attempt that may commit it. */
    final Map<Integer, Long> committers = new TreeMap<>();

    /** The running tasks that have been given a second attempt. */
    final Set<Integer> speculated = new TreeSet<>();

    /** The executors that have been told of the current run. */
    final Set<String> informed = new LinkedHashSet<>();

    /** The digests of lost outputs that a later stage may have read. */
    private final Map<Integer, Long> consumedDigests = new TreeMap<>();

    private final Map<Integer, Setbacks> setbacks = new TreeMap<>();

    StagePlan plan;
    long run = NO_RUN;
    long lastAttempt;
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
        for (int partition = from; partition < to; partition++) {
            pending.add(partition);
        }
    }

    Stage(Application application, Snapshot.OfStage saved) {
        this(application, saved.plan(), saved.writesShuffle(), 0, 0);
        setbacks.putAll(saved.setbacks());
        unfinished.or(BitSet.valueOf(saved.unfinished()));
        unfinished.stream().forEach(pending::add);
        counted.or(BitSet.valueOf(saved.counted()));
        outputs.putAll(saved.outputs());
        committers.putAll(saved.committers());
        speculated.addAll(saved.speculated());
        consumed = saved.consumed();
        consumedDigests.putAll(saved.consumedDigests());
        blockFailures = saved.blockFailures();
        run = saved.run();
        lastAttempt = saved.lastAttempt();
        informed.addAll(saved.informed());
        measuredTasks = saved.measuredTasks();
        measuredMicros = saved.measuredMicros();
        localityWait = saved.localityWait();
        story.restore(saved.story());
    }

    Snapshot.OfStage snapshot() {
        return new Snapshot.OfStage(
                plan,
                writesShuffle,
                unfinished.toLongArray(),
                counted.toLongArray(),
                new TreeMap<>(outputs),
                new TreeMap<>(committers),
                List.copyOf(speculated),
                consumed,
                new TreeMap<>(consumedDigests),
                new TreeMap<>(setbacks),
                blockFailures,
                run,
                lastAttempt,
                List.copyOf(informed),
                measuredTasks,
                measuredMicros,
                localityWait,
                story.snapshot());
    }

    String describe() {
        return "stage " + plan.id() + " (" + plan.name() + ")";
    }

    void replaceCode(StagePlan newer) {
        if (newer.partitionCount() != plan.partitionCount() || !Arrays.equals(newer.parents(), plan.parents())) {
            throw new IllegalArgumentException("Stage " + plan.id() + " was defined with another shape");
        }
        plan = newer;
        pending.dropIndexes();
    }

    List<Stage> parents() {
        List<Stage> parents = new ArrayList<>(plan.parents().length);
        for (int parent : plan.parents()) {
            parents.add(application.stage(parent));
        }
        return parents;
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

    /** The other attempt of the same task, if that still runs. */
    @Nullable
    Attempt twinOf(Attempt attempt) {
        if (speculated.contains(attempt.partition())) {
            for (Attempt other : attempts.values()) {
                if (other.partition() == attempt.partition() && other.id() != attempt.id()) {
                    return other;
                }
            }
        }
        return null;
    }

    /** For an attempt that has ended with no output. */
    void retry(Attempt ended) {
        if (twinOf(ended) == null) {
            speculated.remove(ended.partition());
            pending.add(ended.partition());
        }
    }

    void finish(int partition, long micros) {
        unfinished.clear(partition);
        setbacks.remove(partition);
        speculated.remove(partition);
        measuredTasks++;
        measuredMicros += micros;
    }

    /** Whether a recomputed output differs from the one that a later stage may have read. */
    boolean contradicts(int partition, MapOutput output) {
        Long earlier = consumedDigests.get(partition);
        return earlier != null && earlier != output.digest();
    }

    Setbacks setbacksOf(int partition) {
        return setbacks.getOrDefault(partition, Setbacks.NONE);
    }

    /** Call it ahead of {@link #retry}. */
    Setbacks note(int partition, UnaryOperator<Setbacks> change) {
        Setbacks changed = change.apply(setbacksOf(partition));
        setbacks.put(partition, changed);
        return changed;
    }

    /** The next job that needs this stage starts with a clean record. */
    void forgive() {
        setbacks.clear();
        List.copyOf(pending.restricted).forEach(pending::add);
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
                pending.add(entry.getKey());
                all.remove();
            }
        }
    }

    /** The attempts that have run so long, by the application's policy, that a second might end sooner. */
    List<Attempt> stragglers(long tick) {
        Policy.Speculation policy = application.spec.policy().speculation();
        int left = policy == null ? 0 : unfinished.cardinality();
        if (policy == null
                || measuredTasks == 0
                || 100L * left > (100L - policy.finishedPercent()) * (measuredTasks + left) + 99) {
            return List.of();
        }
        long limitMillis =
                Math.max(policy.minMillis(), measuredMicros / measuredTasks / 1000 * policy.slowerPercent() / 100);
        // A launch may have come just before a tick.
        return attempts.values().stream()
                .filter(attempt -> (tick - attempt.tick() - 1) * Input.Tick.PERIOD_MILLIS > limitMillis)
                .filter(attempt -> !speculated.contains(attempt.partition())
                        && !committers.containsKey(attempt.partition())
                        && !attempt.alone())
                .toList();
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

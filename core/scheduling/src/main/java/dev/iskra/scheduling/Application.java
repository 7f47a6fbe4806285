package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.StagePlan;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One open application's state. */
final class Application {
    private static final int MAX_LISTED_RDDS = 10_000;

    final ApplicationSpec spec;
    final Wording wording;
    final Map<Integer, Stage> stages = new TreeMap<>();

    /** In the order of their submission, which is their priority. */
    final Map<Integer, Job> jobs = new LinkedHashMap<>();

    /** The executors that have been told of this application. */
    final Set<String> informed = new LinkedHashSet<>();

    final Exclusions exclusions = new Exclusions();

    /** By number, what to run if the driver vanishes. */
    final Map<Integer, StagePlan> cleanups = new TreeMap<>();

    /** By RDD and partition, the executor that last cached it. A hint: a miss only costs recomputation. */
    private final Map<Integer, Map<Integer, String>> cached = new TreeMap<>();

    /** The unfinished stages that a job waits for, each with the first such job. Derived by {@link Jobs#replan}. */
    Map<Stage, Job> needed = Map.of();

    /** Those of them whose inputs are complete. */
    List<Stage> runnable = List.of();

    long lastSequence;
    long lastAttempt;
    int leaseAge;
    int runningTasks;

    /** Its driver has vanished, and it stays only for its cleanups. */
    boolean abandoned;

    /** Whether its driver wants the events of tasks. */
    boolean hearsOfTasks;

    /** By id, the values of the named accumulators that were added to last. */
    final Map<Long, String> accumulatorTotals = new LinkedHashMap<>();

    Application(ApplicationSpec spec, long sequence) {
        this.spec = spec;
        wording = new Wording(spec);
        this.lastSequence = sequence;
    }

    Application(Snapshot.OfApplication saved) {
        this(saved.spec(), saved.lastSequence());
        lastAttempt = saved.lastAttempt();
        leaseAge = saved.leaseAge();
        saved.stages().forEach(stage -> stages.put(stage.plan().id(), new Stage(this, stage)));
        saved.jobs().forEach(job -> jobs.put(job.id(), new Job(job, stage(job.stage()))));
        saved.cached().forEach((rdd, holders) -> cached.put(rdd, new TreeMap<>(holders)));
        informed.addAll(saved.informed());
        exclusions.restore(saved.strikes());
        cleanups.putAll(saved.cleanups());
        abandoned = saved.abandoned();
        hearsOfTasks = saved.hearsOfTasks();
        accumulatorTotals.putAll(saved.accumulatorTotals());
    }

    Snapshot.OfApplication snapshot() {
        Map<Integer, Map<Integer, String>> holders = new TreeMap<>();
        cached.forEach((rdd, partitions) -> holders.put(rdd, new TreeMap<>(partitions)));
        return new Snapshot.OfApplication(
                spec,
                lastSequence,
                lastAttempt,
                leaseAge,
                stages.values().stream().map(Stage::snapshot).toList(),
                jobs.values().stream().map(Job::snapshot).toList(),
                holders,
                List.copyOf(informed),
                exclusions.snapshot(),
                new TreeMap<>(cleanups),
                abandoned,
                hearsOfTasks,
                new LinkedHashMap<>(accumulatorTotals));
    }

    String id() {
        return spec.id();
    }

    boolean hasPendingTasks() {
        for (Stage stage : runnable) {
            if (!stage.pending.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    boolean isAtItsCap() {
        return runningTasks >= spec.policy().maxTasks();
    }

    /** The first job that waits for the stage. */
    Job jobOf(Stage stage) {
        return requireNonNull(needed.get(stage));
    }

    Stage stage(int id) {
        Stage stage = stages.get(id);
        if (stage == null) {
            throw new IllegalArgumentException("Stage " + id + " is not defined");
        }
        return stage;
    }

    void define(StagePlan plan) {
        Stage known = stages.get(plan.id());
        if (known == null) {
            add(new Stage(this, plan, true, 0, plan.partitionCount()));
        } else {
            known.replaceCode(plan);
        }
    }

    void add(Stage stage) {
        for (int parent : stage.plan.parents()) {
            if (!stage(parent).writesShuffle) {
                throw new IllegalArgumentException("Stage " + parent + " writes no shuffle");
            }
        }
        if (stages.putIfAbsent(stage.plan.id(), stage) != null) {
            throw new IllegalArgumentException("Stage " + stage.plan.id() + " is defined already");
        }
    }

    void release(Command.Release release) {
        Set<Integer> released = new HashSet<>();
        for (int group : release.groups()) {
            released.add(group);
        }
        for (Job job : jobs.values()) {
            if (job.reachesAny(released)) {
                throw new IllegalArgumentException("Job " + job.id + " still needs a released stage");
            }
        }
        released.forEach(stages::remove);
        for (int rdd : release.caches()) {
            cached.remove(rdd);
        }
        if (release.caches().length > 0) {
            stages.values().forEach(stage -> stage.pending.dropIndexes());
        }
    }

    void noteCached(int rdd, int partition, String executor) {
        if (!executor.equals(
                cached.computeIfAbsent(rdd, unused -> new TreeMap<>()).put(partition, executor))) {
            runnable.forEach(stage -> stage.pending.holderChanged(partition));
        }
    }

    /** The executor that holds the nearest cached partition that the task reads. */
    @Nullable
    String holderFor(Stage stage, int partition) {
        for (int rdd : stage.plan.caches()) {
            String holder = holderOf(rdd, partition);
            if (holder != null) {
                return holder;
            }
        }
        return null;
    }

    @Nullable
    String holderOf(int rdd, int partition) {
        return cached.getOrDefault(rdd, Map.of()).get(partition);
    }

    /** The latest, if there are more than an order can list. */
    int[] cachedRdds() {
        return cached.keySet().stream()
                .skip(Math.max(0, cached.size() - MAX_LISTED_RDDS))
                .mapToInt(rdd -> rdd)
                .toArray();
    }

    void forget(String executor) {
        informed.remove(executor);
        runnable.forEach(stage -> stage.informed.remove(executor));
        runnable.forEach(stage -> stage.pending.dropIndexes());
        cached.values().forEach(holders -> holders.values().removeIf(executor::equals));
    }
}

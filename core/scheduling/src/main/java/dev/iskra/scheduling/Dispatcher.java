package dev.iskra.scheduling;

import dev.iskra.protocol.Pool;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One round of launches: {@link Share} says whose turn it is, and this finds a task and an executor for it. */
final class Dispatcher {
    private static final int LOCALITY_WAIT_TICKS = 3;

    /** Bounds a round's work when an executor has just failed a great many tasks. */
    private static final int MAX_RETRIES_CONSIDERED = 64;

    private final Cluster cluster;
    private final Launcher launcher;
    private final List<String> blockServers;
    private final long tick;

    /** The executors that take no task, so that one falls empty for a suspect. */
    private final Set<Executor> reserved = new HashSet<>();

    private boolean mayQueue = true;

    Dispatcher(Cluster cluster, Launcher launcher, List<String> blockServers, long tick) {
        this.tick = tick;
        this.cluster = cluster;
        this.launcher = launcher;
        this.blockServers = blockServers;
    }

    void dispatch(Collection<Application> applications, List<Pool> pools) {
        for (Application application : applications) {
            application.runnable.forEach(this::isolateSuspects);
        }
        Share all = Share.of(applications, pools);
        for (Share share = all.neediest(); share != null; share = all.neediest()) {
            Stage stage = share.stage();
            if (stage.pending.isEmpty() || stage.application.isAtItsCap()) {
                share.block();
            } else if (launchInSlot(stage)
                    || (stage.application.runningTasks == 0 && share.mayOvertake() && launchExpress(stage))) {
                share.launched(launcher.lastAttempt());
            } else {
                share.block();
                // While one waits for its share the others' queues must drain, or no slot would ever fall free.
                mayQueue = mayQueue && !share.isOwed(cluster.slots());
            }
        }
    }

    /** Gives stragglers a second attempt, in slots that nobody else wants. */
    void speculate(Stage stage) {
        mayQueue = false;
        for (Attempt slow : stage.stragglers(tick)) {
            Executor other = withRoom(
                    stage, executor -> executor != slow.executor() && !stage.application.exclusions.excludes(executor));
            if (other == null || stage.application.isAtItsCap()) {
                return;
            }
            stage.speculated.add(slow.partition());
            launcher.launch(stage, slow.partition(), other, Launcher.Seat.SLOT, blockServers);
        }
    }

    /** Suspects may take half of the executors, so that other work goes on. */
    private void isolateSuspects(Stage stage) {
        for (int partition : firstRestricted(stage)) {
            if (stage.setbacksOf(partition).suspect() && !stage.application.isAtItsCap()) {
                long taken = reserved.size()
                        + cluster.executors().stream()
                                .filter(Executor::runsASuspect)
                                .count();
                Executor emptiest =
                        taken > 0 && 2 * (taken + 1) > cluster.executors().size()
                                ? null
                                : first(eligible(stage, partition));
                if (emptiest == null) {
                    return;
                }
                if (emptiest.load() == 0) {
                    launcher.launch(stage, partition, emptiest, Launcher.Seat.ALONE, blockServers);
                } else {
                    reserved.add(emptiest);
                }
            }
        }
    }

    private boolean launchInSlot(Stage stage) {
        for (int partition : firstRestricted(stage)) {
            if (!stage.setbacksOf(partition).suspect()
                    && launch(stage, partition, withRoom(stage, eligible(stage, partition)), Launcher.Seat.SLOT)) {
                return true;
            }
        }
        Predicate<Executor> eligible = trusted(stage.application);
        Executor leastBusy = stage.pending.first() < 0 ? null : withRoom(stage, eligible);
        if (leastBusy == null) {
            return false;
        }
        if (stage.plan.caches().length > 0 && launchBesideCache(stage, eligible)) {
            return true;
        }
        // No task waits for its input's machine: an idle slot costs more than a read across the network.
        int partition = stage.pending.firstNear(leastBusy.machine());
        partition = partition >= 0 ? partition : stage.pending.firstUncached();
        // It does wait a little for the executor that has cached its input.
        partition = partition < 0 && stage.localityWait > LOCALITY_WAIT_TICKS ? stage.pending.first() : partition;
        return launch(stage, partition, leastBusy, Launcher.Seat.SLOT);
    }

    private boolean launchBesideCache(Stage stage, Predicate<Executor> eligible) {
        Executor holder =
                withRoom(stage, executor -> eligible.test(executor) && stage.pending.firstCachedOn(executor.id) >= 0);
        if (holder == null) {
            return false;
        }
        stage.localityWait = 0;
        return launch(stage, stage.pending.firstCachedOn(holder.id), holder, Launcher.Seat.SLOT);
    }

    /** An application with no task running does not wait for others' tasks, however long those take. */
    private boolean launchExpress(Stage stage) {
        int partition = stage.pending.first() >= 0 ? stage.pending.first() : stage.pending.restricted.first();
        String holder = stage.localityWait > LOCALITY_WAIT_TICKS ? null : stage.application.holderFor(stage, partition);
        Predicate<Executor> eligible = eligible(stage, partition);
        return !stage.setbacksOf(partition).suspect()
                && launch(
                        stage,
                        partition,
                        first(executor -> executor.express == Executor.NO_EXPRESS
                                && !executor.attempts.isEmpty()
                                && eligible.test(executor)
                                && (holder == null || holder.equals(executor.id))),
                        Launcher.Seat.EXPRESS);
    }

    private boolean launch(Stage stage, int partition, @Nullable Executor executor, Launcher.Seat seat) {
        if (partition < 0 || executor == null) {
            return false;
        }
        launcher.launch(stage, partition, executor, seat, blockServers);
        return true;
    }

    private static List<Integer> firstRestricted(Stage stage) {
        return stage.pending.restricted.isEmpty()
                ? List.of()
                : stage.pending.restricted.stream()
                        .limit(MAX_RETRIES_CONSIDERED)
                        .toList();
    }

    /** A task waits a little for an executor where it has not failed. For its last try it waits as long as there is one. */
    private Predicate<Executor> eligible(Stage stage, int partition) {
        Setbacks setbacks = stage.setbacksOf(partition);
        List<String> failedOn = setbacks.failedOn();
        Predicate<Executor> trusted = trusted(stage.application);
        boolean patient = tick - setbacks.failedAt() <= LOCALITY_WAIT_TICKS
                || failedOn.size() + 1 == stage.application.spec.policy().maxFailures();
        return failedOn.isEmpty() || !patient
                ? trusted
                : ifAny(executor -> trusted.test(executor) && !failedOn.contains(executor.id), trusted);
    }

    private Predicate<Executor> trusted(Application application) {
        return application.exclusions.isEmpty()
                ? executor -> true
                : ifAny(executor -> !application.exclusions.excludes(executor), executor -> true);
    }

    private Predicate<Executor> ifAny(Predicate<Executor> preferred, Predicate<Executor> otherwise) {
        return cluster.executors().stream().anyMatch(executor -> !executor.draining && preferred.test(executor))
                ? preferred
                : otherwise;
    }

    private @Nullable Executor withRoom(Stage stage, Predicate<Executor> eligible) {
        int perSlot = mayQueue ? stage.tasksPerSlot() : 1;
        for (Executor executor : cluster.byLoad()) {
            if (executor.load() >= executor.slots * perSlot) {
                break; // The rest are fuller still.
            }
            if (isOpen(executor) && executor.hasRoomFor(stage, mayQueue) && eligible.test(executor)) {
                return executor;
            }
        }
        return null;
    }

    private @Nullable Executor first(Predicate<Executor> eligible) {
        for (Executor executor : cluster.byLoad()) {
            if (isOpen(executor) && eligible.test(executor)) {
                return executor;
            }
        }
        return null;
    }

    private boolean isOpen(Executor executor) {
        return !executor.draining && !executor.runsASuspect() && !reserved.contains(executor);
    }
}

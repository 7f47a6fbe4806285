package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands pending tasks to executors with room: fairly between applications, in order of submission within one. */
final class Dispatcher {
    private static final int LOCALITY_WAIT_TICKS = 3;

    /** Keeps each order far below the size of a Kafka record. */
    private static final int ORDER_BYTES = 100_000;

    private static final int MAP_OUTPUT_BYTES = 80;

    private final Outbox outbox;
    private final Cluster cluster;
    private long lastAttempt;
    private long lastRun;

    Dispatcher(Outbox outbox, Cluster cluster) {
        this.outbox = outbox;
        this.cluster = cluster;
    }

    void restore(Snapshot snapshot) {
        lastAttempt = snapshot.lastAttempt();
        lastRun = snapshot.lastRun();
    }

    long lastAttempt() {
        return lastAttempt;
    }

    long lastRun() {
        return lastRun;
    }

    void openRun(Stage stage) {
        stage.run = ++lastRun;
        stage.localityWait = 0;
    }

    void closeRun(Stage stage) {
        for (String executor : stage.informed) {
            outbox.order(executor, new Order.CloseRun(stage.run));
        }
        stage.informed.clear();
        stage.run = Stage.NO_RUN;
    }

    void dispatch(Collection<Application> applications) {
        List<String> blockServers = cluster.writableBlockServers();
        if (blockServers.isEmpty()) {
            return;
        }
        List<Application> hungry = new ArrayList<>();
        for (Application application : applications) {
            if (application.hasPendingTasks()) {
                hungry.add(application);
            }
        }
        int rivals = hungry.size();
        boolean mayQueue = true;
        while (!hungry.isEmpty()) {
            Application neediest = hungry.get(0);
            for (Application application : hungry) {
                if (application.isNeedierThan(neediest)) {
                    neediest = application;
                }
            }
            if (!launchOne(neediest, mayQueue, blockServers)) {
                hungry.remove(neediest);
                // While one waits for its share the others' queues must drain, or no slot would ever fall free.
                if (!hungry.isEmpty()
                        && neediest.hasPendingTasks()
                        && neediest.runningTasks < Math.max(1, cluster.slots() / rivals)) {
                    mayQueue = false;
                }
            }
        }
    }

    private boolean launchOne(Application application, boolean mayQueue, List<String> blockServers) {
        for (Stage stage : application.runnable) {
            Executor leastBusy = cluster.leastBusyWithRoomFor(stage, mayQueue);
            if (leastBusy == null) {
                continue;
            }
            // No task waits for its input's machine: an idle slot costs more than a read across the network.
            int near = stage.pendingNear(leastBusy.machine());
            if (near >= 0 && application.holderFor(stage, near) == null) {
                launch(stage, near, leastBusy, blockServers);
                return true;
            }
            BitSet pending = stage.pending;
            for (int task = pending.nextSetBit(0); task >= 0; task = pending.nextSetBit(task + 1)) {
                Executor executor = place(stage, task, leastBusy, mayQueue);
                if (executor != null) {
                    launch(stage, task, executor, blockServers);
                    return true;
                }
            }
        }
        return false;
    }

    /** A task waits a little for the executor that has cached its input. */
    private @Nullable Executor place(Stage stage, int partition, Executor leastBusy, boolean mayQueue) {
        String holderId = stage.application.holderFor(stage, partition);
        Executor holder = holderId == null ? null : cluster.executor(holderId);
        if (holder == null) {
            return leastBusy;
        }
        if (holder.hasRoomFor(stage, mayQueue)) {
            stage.localityWait = 0;
            return holder;
        }
        return stage.localityWait > LOCALITY_WAIT_TICKS ? leastBusy : null;
    }

    private void launch(Stage stage, int partition, Executor executor, List<String> blockServers) {
        Application application = stage.application;
        if (application.informed.add(executor.id)) {
            outbox.order(executor.id, new Order.OpenApplication(application.spec));
        }
        if (stage.informed.add(executor.id)) {
            Job job = requireNonNull(application.needed.get(stage));
            // A shuffle is written only once, so its updates count even when a rehearsal asks for it.
            boolean rehearsal = job.rehearsal && !stage.writesShuffle;
            outbox.order(
                    executor.id,
                    new Order.OpenRun(
                            stage.run,
                            application.id(),
                            stage.plan.id(),
                            stage.plan.partitionCount(),
                            stage.plan.code(),
                            job.properties,
                            rehearsal));
            for (Stage parent : stage.parents()) {
                parent.consumed = true;
                sendOutputs(parent, stage.run, executor);
            }
        }
        Attempt attempt = new Attempt(++lastAttempt, stage, partition);
        cluster.assign(executor, attempt);
        application.lastAttempt = attempt.id();
        String blockServer = blockServers.get((int) (attempt.id() % blockServers.size()));
        outbox.order(
                executor.id,
                new Order.Launch(stage.run, attempt.id(), partition, stage.failuresOf(partition), blockServer));
    }

    private void sendOutputs(Stage shuffle, long run, Executor executor) {
        List<MapOutput> outputs = new ArrayList<>();
        int bytes = 0;
        for (MapOutput output : shuffle.outputs.values()) {
            if (bytes > ORDER_BYTES) {
                outbox.order(executor.id, new Order.MapOutputs(run, shuffle.plan.id(), outputs));
                outputs = new ArrayList<>();
                bytes = 0;
            }
            outputs.add(output);
            bytes += MAP_OUTPUT_BYTES + output.keyProbe().length;
        }
        outbox.order(executor.id, new Order.MapOutputs(run, shuffle.plan.id(), outputs));
    }
}

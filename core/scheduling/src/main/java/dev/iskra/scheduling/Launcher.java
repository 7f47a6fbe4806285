package dev.iskra.scheduling;

import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.events.TaskAttempt;
import java.util.ArrayList;
import java.util.List;

/** Starts attempts, each after whatever its executor has yet to be told. */
final class Launcher {
    /** Keeps each order far below the size of a Kafka record. */
    private static final int ORDER_BYTES = 100_000;

    private static final int MAP_OUTPUT_BYTES = 80;

    private final Outbox outbox;
    private final Chronicle chronicle;
    private final Cluster cluster;
    private long lastAttempt;
    private long lastRun;

    /** How an attempt takes its place on an executor. */
    enum Seat {
        SLOT,
        EXPRESS,
        ALONE
    }

    Launcher(Outbox outbox, Cluster cluster) {
        this.outbox = outbox;
        chronicle = new Chronicle(outbox);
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
        stage.pending.dropIndexes();
    }

    void closeRun(Stage stage) {
        for (String executor : stage.informed) {
            outbox.order(executor, new Order.CloseRun(stage.run));
        }
        stage.informed.clear();
        stage.run = Stage.NO_RUN;
    }

    void launch(Stage stage, int partition, Executor executor, Seat seat, List<String> blockServers) {
        Application application = stage.application;
        if (application.informed.add(executor.id)) {
            outbox.order(executor.id, new Order.OpenApplication(application.spec));
        }
        if (stage.informed.add(executor.id)) {
            describeRun(stage, executor);
        }
        long id = ++lastAttempt;
        String blockServer = blockServers.get((int) (id % blockServers.size()));
        int failures = stage.setbacksOf(partition).failedOn().size();
        TaskAttempt told = chronicle.taskStarted(id, stage, partition, failures, executor);
        cluster.assign(
                new Attempt(id, stage, partition, executor, blockServer, outbox.tick(), seat == Seat.ALONE, told));
        if (seat == Seat.EXPRESS) {
            executor.express = id;
        }
        application.lastAttempt = id;
        stage.lastAttempt = id;

        outbox.order(
                executor.id, new Order.Launch(stage.run, id, partition, failures, blockServer, seat == Seat.EXPRESS));
    }

    private void describeRun(Stage stage, Executor executor) {
        Job job = stage.application.jobOf(stage);
        // A shuffle is written only once, so its updates count even when a rehearsal asks for it.
        boolean rehearsal = job.rehearsal && !stage.writesShuffle;
        outbox.order(
                executor.id,
                new Order.OpenRun(
                        stage.run,
                        stage.application.id(),
                        stage.plan.id(),
                        stage.plan.partitionCount(),
                        stage.plan.code(),
                        job.properties,
                        rehearsal,
                        cluster.executors().size() > 1 ? stage.application.cachedRdds() : new int[0]));
        for (Stage parent : stage.parents()) {
            parent.consumed = true;
            sendOutputs(parent, stage.run, executor);
        }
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

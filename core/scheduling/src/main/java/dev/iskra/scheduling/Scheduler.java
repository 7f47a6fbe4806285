package dev.iskra.scheduling;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Pool;
import dev.iskra.protocol.Roster;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides what runs where. Its state and outputs are a function of its inputs alone: it has no clock, no randomness and
 * no I/O, and it never opens a payload. For one thread at a time.
 */
public final class Scheduler {
    /** An executor that is silent this long, when another has taken its address, has been restarted. */
    private static final int SILENT_TICKS_UNTIL_REPLACED = 2;

    private static final String UNEXPLAINED =
            "The task may halt or crash the JVM, or take more memory than the machine has: see that executor's log.";

    private final Outbox outbox = new Outbox();
    private final Map<String, Application> open = new LinkedHashMap<>();
    private final Cluster cluster = new Cluster(outbox, open.values());
    private final BlockServers servers = new BlockServers(outbox, cluster);
    private final Launcher launcher = new Launcher(outbox, cluster);
    private final Jobs jobs = new Jobs(outbox, cluster, launcher);
    private final Attempts attempts = new Attempts(outbox, cluster, servers, jobs);
    private final Admissions admissions = new Admissions();
    private final Applications applications = new Applications(open, outbox, cluster, servers, jobs, admissions);
    private final Waits waits = new Waits(outbox, cluster, servers);
    private final Batches batches = new Batches(outbox, cluster, applications, open.values());
    private final BatchDesk desk = new BatchDesk(outbox, batches);
    private List<Pool> pools = List.of();
    private boolean gatewaySeen;
    private long lastAttemptAtTick;

    public static Scheduler restore(Snapshot snapshot) {
        Scheduler scheduler = new Scheduler();
        scheduler.outbox.setTick(snapshot.tick());
        scheduler.lastAttemptAtTick = snapshot.lastAttemptAtTick();
        scheduler.gatewaySeen = snapshot.gatewaySeen();
        scheduler.pools = snapshot.pools();
        scheduler.admissions.restore(snapshot);
        scheduler.applications.idleJars.restore(snapshot);
        scheduler.launcher.restore(snapshot);
        scheduler.batches.ledger.restore(snapshot);
        scheduler.servers.restore(snapshot);
        for (Snapshot.OfApplication saved : snapshot.applications()) {
            Application application = new Application(saved);
            scheduler.open.put(application.id(), application);
            scheduler.jobs.replan(application);
        }
        scheduler.cluster.restore(snapshot, scheduler.open);
        return scheduler;
    }

    public Snapshot snapshot() {
        return new Snapshot(
                outbox.tick(),
                launcher.lastAttempt(),
                lastAttemptAtTick,
                launcher.lastRun(),
                gatewaySeen,
                pools,
                open.values().stream().map(Application::snapshot).toList(),
                admissions.snapshot(),
                applications.idleJars.snapshot(),
                cluster.executors().stream().map(Executor::snapshot).toList(),
                servers.snapshot(),
                servers.snapshotHandedOver(),
                batches.ledger.lastId(),
                batches.ledger.snapshot());
    }

    /**
     * Applies one record of the inbox.
     *
     * @param time the record's timestamp, which only labels events
     */
    public List<Output> step(List<? extends Input> inputs, long time) {
        outbox.begin(time);
        long tickBefore = outbox.tick();
        for (Input input : inputs) {
            Application concerned = applicationOf(input);
            try {
                apply(input);
            } catch (RuntimeException e) {
                // The same record would throw at every replay, and stop the platform for everyone.
                if (concerned == null) {
                    throw e;
                }
                applications.close(concerned, "The scheduler could not apply a message of this application: " + e);
            }
        }
        dispatch(outbox.tick() > tickBefore);
        return outbox.drain();
    }

    public int queuedBatches() {
        return batches.ledger.queued.size();
    }

    public int runningBatches() {
        return batches.ledger.seated.size();
    }

    public Roster roster() {
        long backlog = 0;
        for (Application application : open.values()) {
            long pending = 0;
            for (Stage stage : application.runnable) {
                pending += stage.pending.size();
            }
            // More executors would not help beyond the application's cap.
            backlog += Math.min(pending, application.spec.policy().maxTasks() - application.runningTasks);
        }
        return new Roster(
                cluster.executors().stream().map(Executor::describe).toList(),
                servers.live(),
                servers.aliases(),
                open.size(),
                backlog);
    }

    private void dispatch(boolean ticked) {
        List<String> writable = servers.writable();
        if (!writable.isEmpty()) {
            Dispatcher dispatcher = new Dispatcher(cluster, launcher, writable, outbox.tick());
            dispatcher.dispatch(open.values(), pools);
            for (Application application : ticked ? open.values() : List.<Application>of()) {
                application.runnable.forEach(dispatcher::speculate);
            }
        }
    }

    private @Nullable Application applicationOf(Input input) {
        if (input instanceof Input.FromDriver message) {
            return open.get(message.application());
        }
        Attempt attempt =
                input instanceof Input.TaskEnded report ? cluster.attempt(report.executor(), report.attempt()) : null;
        return attempt == null ? null : attempt.stage().application;
    }

    private void apply(Input input) {
        if (input instanceof Input.TaskEnded report) {
            attempts.ended(report);
        } else if (input instanceof Input.CommitAsked asked) {
            attempts.commitAsked(asked);
        } else if (input instanceof Input.HolderAsked asked) {
            attempts.holderAsked(asked);
        } else if (input instanceof Input.AlsoCached report) {
            attempts.alsoCached(report);
        } else if (input instanceof Input.FromDriver message) {
            fromDriver(message);
        } else if (input instanceof Input.FromGateway message) {
            desk.serve(message);
        } else if (input instanceof Input.DriverAccepted accepted) {
            batches.accepted(accepted);
        } else if (input instanceof Input.DriverEnded report) {
            batches.driverEnded(report);
            batches.advance();
        } else if (input instanceof Input.BlocksChanged report) {
            applications.blocksChanged(report);
        } else if (input instanceof Input.JobKilled kill) {
            applications.kill(kill);
        } else if (input instanceof Input.StageKilled kill) {
            applications.kill(kill);
        } else if (input instanceof Input.ExecutorJoined joined) {
            executorJoined(joined);
            batches.advance();
        } else if (input instanceof Input.ExecutorHeartbeat heartbeat) {
            attempts.reconcile(heartbeat);
        } else if (input instanceof Input.ExecutorLeft left) {
            attempts.executorLost(left.executor(), null);
            batches.advance();
        } else if (input instanceof Input.ExecutorExiting exiting) {
            attempts.executorLost(
                    exiting.executor(), "One of its threads called System.exit at " + exiting.place() + ".");
        } else if (input instanceof Input.Draining draining) {
            drain(draining.worker());
        } else if (input instanceof Input.BlockServerHeartbeat heartbeat) {
            blockServerHeartbeat(heartbeat);
        } else if (input instanceof Input.HandedOver handed) {
            servers.handOver(handed.server(), open.keySet());
        } else if (input instanceof Input.BlockServerLeft left) {
            if (servers.remove(left.server())) {
                blockServerLost(left.server());
            }
        } else if (input instanceof Input.GatewayHeartbeat heartbeat) {
            gatewayHeartbeat(heartbeat);
        } else if (input instanceof Input.PoolsDefined defined) {
            pools = defined.pools();
        } else if (input instanceof Input.Tick) {
            tick();
        } else {
            throw new IllegalArgumentException("Unknown input " + input);
        }
    }

    private void fromDriver(Input.FromDriver message) {
        boolean known = open.containsKey(message.application());
        applications.apply(message);
        Application opened = known ? null : open.get(message.application());
        if (opened != null) {
            batches.opened(opened);
        }
    }

    private void executorJoined(Input.ExecutorJoined joined) {
        Executor known = cluster.executor(joined.executor());
        if ((known == null || known.epoch < joined.epoch()) && admissions.admit(joined)) {
            for (Executor other : List.copyOf(cluster.executors())) {
                if (other == known
                        || (other.silence >= SILENT_TICKS_UNTIL_REPLACED
                                && other.host().equals(joined.host()))) {
                    attempts.executorLost(other.id, UNEXPLAINED);
                }
            }
            cluster.join(new Executor(joined));
            outbox.order(joined.executor(), servers.directory());
        }
    }

    private void drain(String worker) {
        Executor executor = cluster.executor(worker);
        if (executor == null) {
            servers.drain(worker);
            return;
        }
        executor.draining = true;
        if (executor.attempts.isEmpty() && !batches.hasDriverOn(worker)) {
            outbox.order(worker, new Order.Drained());
        }
    }

    private void blockServerHeartbeat(Input.BlockServerHeartbeat heartbeat) {
        servers.heardFrom(heartbeat.server()).forEach(this::blockServerLost);
        for (String application : heartbeat.applications()) {
            if (!open.containsKey(application)) {
                outbox.order(heartbeat.server().id(), new Order.CloseApplication(application));
            }
        }
    }

    private void blockServerLost(String server) {
        for (Application application : open.values()) {
            application.stages.values().forEach(stage -> stage.loseOutputsOn(server));
            jobs.replan(application);
        }
    }

    private void gatewayHeartbeat(Input.GatewayHeartbeat heartbeat) {
        gatewaySeen = true;
        heartbeat.applications().forEach(applications::renewLease);
        outbox.announce(roster());
    }

    private void tick() {
        outbox.setTick(outbox.tick() + 1);
        cluster.age().forEach(executor -> attempts.executorLost(executor, UNEXPLAINED));
        servers.age().forEach(this::blockServerLost);
        for (Application application : open.values()) {
            application.runnable.forEach(stage -> stage.localityWait++);
            application.exclusions.expire(outbox.tick());
            waits.tick(application, lastAttemptAtTick);
        }
        lastAttemptAtTick = launcher.lastAttempt();
        // With no gateway up, a driver has no way to renew its lease.
        if (gatewaySeen) {
            applications.ageLeases();
        }
        gatewaySeen = false;
        applications.dropSurplusJars();
        batches.enforceDeadlines();
        batches.advance();
    }
}

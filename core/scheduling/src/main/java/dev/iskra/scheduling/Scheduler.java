package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.Roster;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides what runs where. Its state and outputs are a function of its inputs alone: it has no clock, no randomness
 * and no I/O, and it never opens a payload. For one thread at a time.
 */
public final class Scheduler {
    private static final int LEASE_TICKS = 30;

    private final Outbox outbox = new Outbox();
    private final Map<String, Application> applications = new LinkedHashMap<>();
    private final Cluster cluster = new Cluster(outbox, applications.values());
    private final Dispatcher dispatcher = new Dispatcher(outbox, cluster);
    private final Jobs jobs = new Jobs(outbox, cluster, dispatcher);
    private final Attempts attempts = new Attempts(outbox, cluster, jobs);
    private final Admissions admissions = new Admissions();
    private boolean gatewaySeen;

    public static Scheduler restore(Snapshot snapshot) {
        Scheduler scheduler = new Scheduler();
        scheduler.gatewaySeen = snapshot.gatewaySeen();
        scheduler.admissions.restore(snapshot);
        scheduler.dispatcher.restore(snapshot);
        for (Snapshot.OfApplication saved : snapshot.applications()) {
            Application application = new Application(saved);
            scheduler.applications.put(application.id(), application);
            scheduler.jobs.replan(application);
        }
        scheduler.cluster.restore(snapshot, scheduler.applications);
        return scheduler;
    }

    public Snapshot snapshot() {
        return new Snapshot(
                dispatcher.lastAttempt(),
                dispatcher.lastRun(),
                gatewaySeen,
                applications.values().stream().map(Application::snapshot).toList(),
                admissions.snapshot(),
                cluster.executors().stream().map(Executor::snapshot).toList(),
                cluster.snapshotBlockServers());
    }

    /**
     * Applies one record of the inbox.
     *
     * @param time the record's timestamp, which only labels events
     */
    public List<Output> step(List<? extends Input> inputs, long time) {
        outbox.begin(time);
        for (Input input : inputs) {
            Application concerned = applicationOf(input);
            try {
                apply(input);
            } catch (RuntimeException e) {
                // The same record would throw at every replay, and stop the platform for everyone.
                if (concerned == null) {
                    throw e;
                }
                close(concerned, "The scheduler could not apply a message of this application: " + e);
            }
        }
        dispatcher.dispatch(applications.values());
        return outbox.drain();
    }

    public Roster roster() {
        long backlog = 0;
        for (Application application : applications.values()) {
            for (Stage stage : application.runnable) {
                backlog += stage.pending.cardinality();
            }
        }
        return new Roster(
                cluster.executors().stream().map(Executor::describe).toList(),
                cluster.blockServers(),
                applications.size(),
                backlog);
    }

    private @Nullable Application applicationOf(Input input) {
        if (input instanceof Input.FromDriver message) {
            return applications.get(message.application());
        }
        return input instanceof Input.TaskEnded report ? attempts.applicationOf(report) : null;
    }

    private void apply(Input input) {
        if (input instanceof Input.TaskEnded report) {
            attempts.ended(report);
        } else if (input instanceof Input.CommitAsked asked) {
            attempts.commitAsked(asked);
        } else if (input instanceof Input.FromDriver message) {
            fromDriver(message);
        } else if (input instanceof Input.ExecutorJoined joined) {
            executorJoined(joined);
        } else if (input instanceof Input.ExecutorHeartbeat heartbeat) {
            attempts.reconcile(heartbeat);
        } else if (input instanceof Input.ExecutorLeft left) {
            attempts.executorLost(left.executor(), false);
        } else if (input instanceof Input.BlockServerHeartbeat heartbeat) {
            blockServerHeartbeat(heartbeat);
        } else if (input instanceof Input.BlockServerLeft left) {
            cluster.removeBlockServer(left.server());
            blockServerLost(left.server());
        } else if (input instanceof Input.GatewayHeartbeat heartbeat) {
            gatewayHeartbeat(heartbeat);
        } else if (input instanceof Input.Tick) {
            tick();
        } else {
            throw new IllegalArgumentException("Unknown input " + input);
        }
    }

    private void fromDriver(Input.FromDriver message) {
        Command command = message.command();
        Application application = applications.get(message.application());
        if (application == null) {
            if (command instanceof Command.Open open
                    && open.spec().id().equals(message.application())
                    && admissions.admit(open.spec())) {
                open(open.spec(), message.sequence());
            } else {
                outbox.reply(message.application(), new Reply.Closed("The platform does not know this application."));
            }
            return;
        }
        if (message.sequence() <= application.lastSequence) {
            return;
        }
        application.lastSequence = message.sequence();
        application.leaseAge = 0;
        if (command instanceof Command.DefineStage define) {
            application.define(define.stage());
        } else if (command instanceof Command.SubmitJob submit) {
            jobs.submit(application, submit);
        } else if (command instanceof Command.CancelJob cancel) {
            jobs.cancel(application, cancel.job(), cancel.reason());
        } else if (command instanceof Command.Release release) {
            application.release(release);
            cluster.tellWorkers(application, new Order.Release(application.id(), release.groups(), release.caches()));
        } else if (command instanceof Command.Unpersist unpersist) {
            Order order = new Order.Unpersist(application.id(), unpersist.blob());
            application.informed.forEach(executor -> outbox.order(executor, order));
        } else if (command instanceof Command.Close) {
            close(application, "The application stopped.");
        } else {
            throw new IllegalArgumentException(
                    "Unexpected " + command.getClass().getSimpleName());
        }
    }

    private void open(ApplicationSpec spec, long sequence) {
        Application application = new Application(spec, sequence);
        applications.put(spec.id(), application);
        outbox.publish(new Event.ApplicationStarted(spec.id(), outbox.time(), spec.name(), spec.user()));
        outbox.reply(spec.id(), new Reply.Opened(cluster.slots()));
    }

    private void close(Application application, String reason) {
        jobs.cancelAll(application, reason);
        applications.remove(application.id());
        cluster.tellWorkers(application, new Order.CloseApplication(application.id()));
        outbox.publish(new Event.ApplicationEnded(application.id(), outbox.time(), reason));
        outbox.reply(application.id(), new Reply.Closed(reason));
    }

    private void executorJoined(Input.ExecutorJoined joined) {
        Executor known = cluster.executor(joined.executor());
        if ((known == null || known.epoch < joined.epoch()) && admissions.admit(joined)) {
            attempts.executorLost(joined.executor(), true);
            cluster.add(new Executor(joined));
        }
    }

    private void blockServerHeartbeat(Input.BlockServerHeartbeat heartbeat) {
        cluster.heardFrom(heartbeat.server()).forEach(this::blockServerLost);
        for (String application : heartbeat.applications()) {
            if (!applications.containsKey(application)) {
                outbox.order(heartbeat.server().id(), new Order.CloseApplication(application));
            }
        }
    }

    private void blockServerLost(String server) {
        for (Application application : applications.values()) {
            application.stages.values().forEach(stage -> stage.loseOutputsOn(server));
            jobs.replan(application);
        }
    }

    private void gatewayHeartbeat(Input.GatewayHeartbeat heartbeat) {
        gatewaySeen = true;
        for (String id : heartbeat.applications()) {
            Application application = applications.get(id);
            if (application != null) {
                application.leaseAge = 0;
            }
        }
        outbox.announce(roster());
    }

    private void tick() {
        cluster.ageExecutors().forEach(executor -> attempts.executorLost(executor, true));
        cluster.ageBlockServers().forEach(this::blockServerLost);
        for (Application application : List.copyOf(applications.values())) {
            application.runnable.forEach(stage -> stage.localityWait++);
            // With no gateway up, a driver has no way to renew its lease.
            if (gatewaySeen && ++application.leaseAge > LEASE_TICKS) {
                close(application, "The driver was silent for " + LEASE_TICKS + " seconds.");
            }
        }
        gatewaySeen = false;
    }
}

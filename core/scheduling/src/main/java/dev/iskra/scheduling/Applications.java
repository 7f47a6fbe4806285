package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.StagePlan;
import java.util.List;
import java.util.Map;

/** The open applications: their commands, their leases and their ends. */
final class Applications {
    private static final int LEASE_TICKS = 30;

    /** The killed tasks get this long to stop writing. */
    private static final int TICKS_UNTIL_CLEANUP = 3;

    private static final int MAX_CLEANUP_TICKS = 120;
    private static final String SILENT = "The driver was silent for " + LEASE_TICKS + " seconds.";

    private static final String KILLED = "killed through the HTTP API";
    private static final String VANISHED = "The driver vanished.";

    final IdleJars idleJars = new IdleJars();

    private final Map<String, Application> open;
    private final Outbox outbox;
    private final Chronicle chronicle;
    private final Cluster cluster;
    private final BlockServers servers;
    private final Jobs jobs;
    private final Admissions admissions;

    Applications(
            Map<String, Application> open,
            Outbox outbox,
            Cluster cluster,
            BlockServers servers,
            Jobs jobs,
            Admissions admissions) {
        this.open = open;
        this.outbox = outbox;
        chronicle = new Chronicle(outbox);
        this.cluster = cluster;
        this.servers = servers;
        this.jobs = jobs;
        this.admissions = admissions;
    }

    void apply(Input.FromDriver message) {
        Application application = open.get(message.application());
        if (application == null
                && message.command() instanceof Command.Open opening
                && opening.spec().id().equals(message.application())
                && admissions.admit(opening.spec())) {
            open(opening, message.sequence());
        } else if (application == null || application.abandoned) {
            outbox.reply(
                    message.application(),
                    new Reply.Closed(application == null ? "The platform does not know this application." : SILENT));
        } else if (message.sequence() > application.lastSequence) {
            application.lastSequence = message.sequence();
            application.leaseAge = 0;
            apply(application, message.command());
        }
    }

    /** Only the application's own jobs, since Iskra's may be commits. */
    void kill(Input.JobKilled kill) {
        Application application = open.get(kill.application());
        if (application != null && kill.job() >= 0) {
            jobs.cancel(application, kill.job(), KILLED);
        }
    }

    void kill(Input.StageKilled kill) {
        Application application = open.get(kill.application());
        Stage stage = application == null ? null : application.stages.get(kill.stage());
        if (stage != null && stage.story.planned) {
            jobs.cancelStage(stage.application, kill.stage(), KILLED);
        }
    }

    void blocksChanged(Input.BlocksChanged report) {
        Application application = open.get(report.application());
        if (application != null && cluster.executor(report.executor()) != null) {
            chronicle.blocksChanged(application, report);
        }
    }

    void renewLease(String id) {
        Application application = open.get(id);
        if (application != null && !application.abandoned) {
            application.leaseAge = 0;
        }
    }

    void ageLeases() {
        for (Application application : List.copyOf(open.values())) {
            int overdue = ++application.leaseAge - LEASE_TICKS;
            if (overdue == 1) {
                abandon(application, SILENT);
            } else if (overdue == 1 + TICKS_UNTIL_CLEANUP) {
                startCleanups(application);
            } else if (overdue > MAX_CLEANUP_TICKS
                    || (overdue > 0 && application.cleanups.isEmpty() && application.jobs.isEmpty())) {
                close(application, VANISHED);
            }
        }
    }

    /** Its driver is gone. It stays only for the cleanups that the driver has left. */
    void abandon(Application application, String reason) {
        if (application.abandoned) {
            return;
        }
        if (application.cleanups.isEmpty()) {
            close(application, reason);
            return;
        }
        application.abandoned = true;
        application.leaseAge = LEASE_TICKS + 1;
        jobs.cancelAll(application, reason);
        outbox.reply(application.id(), new Reply.Closed(reason));
    }

    void dropSurplusJars() {
        List<String> writable = servers.writable();
        for (String hash = writable.isEmpty() ? null : idleJars.takeSurplus();
                hash != null;
                hash = idleJars.takeSurplus()) {
            outbox.order(writable.get(0), new Order.DropJar(hash));
        }
    }

    void close(Application application, String reason) {
        jobs.cancelAll(application, reason);
        open.remove(application.id());
        servers.forget(application.id());
        idleJars.closed(application.spec, open.values());
        tellWorkers(application, new Order.CloseApplication(application.id()));
        chronicle.applicationEnded(application, reason);
        outbox.reply(application.id(), new Reply.Closed(reason));
    }

    private void open(Command.Open opening, long sequence) {
        ApplicationSpec spec = opening.spec();
        Application application = new Application(spec, sequence);
        open.put(spec.id(), application);
        idleJars.opened(spec);
        chronicle.applicationStarted(application, opening.environment());
        for (Executor executor : cluster.executors()) {
            chronicle.executorAdded(application, executor);
        }
        outbox.reply(
                spec.id(),
                new Reply.Opened(Math.min(cluster.slots(), spec.policy().maxTasks())));
    }

    private void apply(Application application, Command command) {
        if (command instanceof Command.DefineStage define) {
            application.define(define.stage());
        } else if (command instanceof Command.SubmitJob submit) {
            jobs.submit(application, submit);
        } else if (command instanceof Command.CancelJob cancel) {
            jobs.cancel(application, cancel.job(), cancel.reason());
        } else if (command instanceof Command.CancelStage cancel) {
            jobs.cancelStage(application, cancel.stage(), cancel.reason());
        } else if (command instanceof Command.KillAttempt kill) {
            outbox.reply(
                    application.id(), new Reply.AttemptKilled(kill.attempt(), cluster.killToRetry(application, kill)));
        } else if (command instanceof Command.LeaveCleanup cleanup) {
            application.cleanups.compute(cleanup.number(), (number, earlier) -> cleanup.stage());
        } else if (command instanceof Command.Release release) {
            application.release(release);
            for (int rdd : release.caches()) {
                chronicle.unpersisted(application, rdd);
            }
            tellWorkers(application, new Order.Release(application.id(), release.groups(), release.caches()));
        } else if (command instanceof Command.Unpersist unpersist) {
            Order order = new Order.Unpersist(application.id(), unpersist.blob());
            application.informed.forEach(executor -> outbox.order(executor, order));
        } else if (command instanceof Command.HearOfTasks) {
            application.hearsOfTasks = true;
        } else if (command instanceof Command.AskProgress) {
            outbox.reply(application.id(), Chronicle.progressOf(application));
        } else if (command instanceof Command.Close) {
            close(application, "The application stopped.");
        } else {
            throw new IllegalArgumentException(
                    "Unexpected " + command.getClass().getSimpleName());
        }
    }

    private void startCleanups(Application application) {
        try {
            int job = 0;
            for (StagePlan stage : application.cleanups.values()) {
                jobs.submit(application, new Command.SubmitJob(--job, stage, 0, 1, Map.of(), false));
            }
            application.cleanups.clear();
        } catch (IllegalArgumentException e) {
            close(application, SILENT + " Its cleanup cannot run: " + e.getMessage());
        }
    }

    /** Tells all who may hold data of the application. */
    private void tellWorkers(Application application, Order order) {
        application.informed.forEach(executor -> outbox.order(executor, order));
        servers.tellAll(order);
    }
}

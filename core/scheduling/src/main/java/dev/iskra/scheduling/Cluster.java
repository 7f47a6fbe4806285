package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Command;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.events.TaskEnding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The live executors, and the attempts that each holds. */
final class Cluster {
    static final int SILENT_TICKS_UNTIL_LOST = 10;

    private final Outbox outbox;
    private final Chronicle chronicle;
    private final Collection<Application> applications;
    private final Map<String, Executor> executors = new LinkedHashMap<>();
    private final NavigableSet<Executor> byLoad = new TreeSet<>(Executor::compareByLoad);
    private int slots;

    Cluster(Outbox outbox, Collection<Application> applications) {
        this.outbox = outbox;
        chronicle = new Chronicle(outbox);
        this.applications = applications;
    }

    void restore(Snapshot snapshot, Map<String, Application> byId) {
        for (Snapshot.OfExecutor saved : snapshot.executors()) {
            Executor executor = new Executor(saved.joined());
            executor.silence = saved.silence();
            executor.draining = saved.draining();
            executor.express = saved.express();
            executor.dying.addAll(saved.dying());
            for (Snapshot.OfAttempt attempt : saved.attempts()) {
                Stage stage = requireNonNull(byId.get(attempt.application())).stage(attempt.stage());
                assign(new Attempt(
                        attempt.id(),
                        stage,
                        attempt.partition(),
                        executor,
                        attempt.blockServer(),
                        attempt.tick(),
                        attempt.alone(),
                        attempt.told()));
            }
            byLoad.remove(executor);
            executor.lastAttempt = saved.lastAttempt();
            add(executor);
        }
    }

    Collection<Executor> executors() {
        return executors.values();
    }

    /** See {@link Executor#compareByLoad}. */
    Iterable<Executor> byLoad() {
        return byLoad;
    }

    @Nullable
    Executor executor(String id) {
        return executors.get(id);
    }

    @Nullable
    Attempt attempt(String executor, long id) {
        Executor holder = executors.get(executor);
        return holder == null ? null : holder.attempts.get(id);
    }

    int slots() {
        return slots;
    }

    private void add(Executor executor) {
        executors.put(executor.id, executor);
        byLoad.add(executor);
        slots += executor.slots;
    }

    void join(Executor executor) {
        add(executor);
        applications.forEach(application -> chronicle.executorAdded(application, executor));
    }

    void remove(Executor executor, String reason) {
        applications.forEach(application -> chronicle.executorRemoved(application, executor, reason));
        executors.remove(executor.id);
        byLoad.remove(executor);
        slots -= executor.slots;
        applications.forEach(application -> application.forget(executor.id));
    }

    void assign(Attempt attempt) {
        Executor executor = attempt.executor();
        byLoad.remove(executor);
        executor.attempts.put(attempt.id(), attempt);
        executor.lastAttempt = attempt.id();
        byLoad.add(executor);
        attempt.stage().attempts.put(attempt.id(), attempt);
        attempt.stage().pending.remove(attempt.partition());
        attempt.stage().application.runningTasks++;
    }

    /** Frees the attempt's slot. Returns it, unless it was killed or is unknown; its task is then not pending. */
    @Nullable
    Attempt unassign(Executor executor, long id) {
        byLoad.remove(executor);
        executor.dying.remove(id);
        Attempt attempt = executor.attempts.remove(id);
        byLoad.add(executor);
        if (executor.express == id) {
            executor.express = Executor.NO_EXPRESS;
        }
        if (attempt != null) {
            detach(attempt);
        }
        return attempt;
    }

    /** Its task is then not pending. */
    void kill(Attempt attempt, String why) {
        chronicle.taskEnded(attempt, TaskEnding.KILLED, why);

        // The load stays the same, and so does the executor's place in the order.
        attempt.executor().attempts.remove(attempt.id());
        attempt.executor().dying.add(attempt.id());
        detach(attempt);
        outbox.order(attempt.executor().id, new Order.Kill(attempt.id()));
    }

    /** Spares an attempt that commits, since its task could not run again. */
    boolean killToRetry(Application application, Command.KillAttempt kill) {
        for (Stage stage : application.needed.keySet()) {
            Attempt attempt = stage.attempts.get(kill.attempt());
            if (attempt != null && !stage.committers.containsValue(attempt.id())) {
                kill(attempt, kill.reason());
                stage.retry(attempt);
                return true;
            }
        }
        return false;
    }

    void killAttemptsOf(Stage stage, String why) {
        for (Attempt attempt : List.copyOf(stage.attempts.values())) {
            kill(attempt, why);
            stage.retry(attempt);
        }
    }

    /** Returns the executors that have now been silent for too long. */
    List<String> age() {
        List<String> lost = new ArrayList<>();
        for (Executor executor : executors.values()) {
            if (++executor.silence > SILENT_TICKS_UNTIL_LOST) {
                lost.add(executor.id);
            }
        }
        return lost;
    }

    private static void detach(Attempt attempt) {
        attempt.stage().attempts.remove(attempt.id());
        attempt.stage().application.runningTasks--;
    }
}

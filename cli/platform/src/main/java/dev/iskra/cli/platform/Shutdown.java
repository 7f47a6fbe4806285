package dev.iskra.cli.platform;

import dev.iskra.cli.submit.CommandException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Stops a platform's processes in order. One that misses its deadline is killed, and so is all that it started. */
final class Shutdown {
    private static final Duration GRACE = Duration.ofSeconds(10);
    private static final Duration SUPERVISORS_GRACE = GRACE.multipliedBy(Role.STOPPING_ORDER.size() + 1);

    private static final long SIGNAL_PERIOD_MILLIS = 50;

    private Shutdown() {}

    /** Stops whatever runs on a data folder, with or without a supervisor. Returns whether anything did. */
    static boolean ofFolder(DataFolder data) throws IOException, InterruptedException {
        Map<String, KnownProcess> running = data.pids().alive();
        KnownProcess supervisor = running.get(Supervisor.NAME);
        if (supervisor != null) {
            stop(List.of(supervisor), SUPERVISORS_GRACE);
        }
        inOrder(data.pids().alive());
        atOnce(data.pids().alive().values());
        data.pids().clear();
        return !running.isEmpty();
    }

    static void inOrder(Map<String, KnownProcess> processes) throws InterruptedException {
        for (Set<Role> roles : Role.STOPPING_ORDER) {
            List<KnownProcess> wave = processes.entrySet().stream()
                    .filter(entry -> roles.stream().anyMatch(role -> role.owns(entry.getKey())))
                    .map(Map.Entry::getValue)
                    .toList();
            stop(wave, GRACE);
        }
    }

    /** For processes whose state nobody wants. */
    static void atOnce(Collection<KnownProcess> processes) throws InterruptedException {
        stop(processes, Duration.ZERO);
    }

    static void stop(Collection<KnownProcess> processes, Duration grace) throws InterruptedException {
        List<KnownProcess> families = new ArrayList<>(processes);
        processes.forEach(process -> families.addAll(process.descendants()));
        long deadline = System.nanoTime() + grace.toNanos();
        // A worker takes its first SIGTERM for a request to drain, and its second for one to stop.
        do {
            processes.forEach(KnownProcess::terminate);
            Thread.sleep(grace.isZero() ? 0 : SIGNAL_PERIOD_MILLIS);
        } while (System.nanoTime() - deadline < 0 && processes.stream().anyMatch(KnownProcess::isAlive));
        families.forEach(KnownProcess::kill);
        deadline = System.nanoTime() + GRACE.toNanos();
        for (KnownProcess process : families) {
            if (!process.awaitEnd(deadline)) {
                throw new CommandException("Process " + process.pid() + " cannot be killed.");
            }
        }
    }
}

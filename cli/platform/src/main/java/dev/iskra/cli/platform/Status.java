package dev.iskra.cli.platform;

import dev.iskra.protocol.Roster;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        name = "status",
        description = "Shows the processes and the roster. Exit code: 0 ready, 1 not whole, 3 not running.")
final class Status implements Callable<Integer> {
    private static final int NOT_WHOLE = 1;
    private static final int NOT_RUNNING = 3;
    private static final String PROCESS_ROW = "%-14s %-9s %-7s %s%n";
    private static final String EXECUTOR_ROW = "%-23s %-17s %-7s %s%n";

    @Override
    public Integer call() throws IOException {
        DataFolder data = DataFolder.ofUser();
        Map<String, KnownProcess> alive = data.pids().alive();
        Layout layout = alive.isEmpty() ? null : data.layout();
        if (layout == null) {
            System.out.println("Iskra is not running in " + data.root() + ".");
            return NOT_RUNNING;
        }
        Probe probe = new Probe(layout, data.token());
        List<String> faults = printProcesses(layout, alive, probe);
        Roster roster = probe.roster();
        if (roster != null) {
            print(roster);
        }
        String lack = faults.isEmpty() ? probe.lackIn(roster) : String.join(", ", faults);
        System.out.println();
        System.out.println(
                lack == null
                        ? "Iskra is ready at " + layout.master()
                        : "Iskra is not whole: " + lack + ". Its logs are in "
                                + data.log(Supervisor.NAME).getParent() + ".");
        return lack == null ? 0 : NOT_WHOLE;
    }

    /** Returns what is wrong with them. */
    private static List<String> printProcesses(Layout layout, Map<String, KnownProcess> alive, Probe probe) {
        List<String> faults = new ArrayList<>();
        System.out.printf(PROCESS_ROW, "PROCESS", "PID", "PORT", "STATE");
        KnownProcess supervisor = alive.get(Supervisor.NAME);
        System.out.printf(PROCESS_ROW, Supervisor.NAME, pidOf(supervisor), "-", supervisor == null ? "down" : "up");
        if (supervisor == null) {
            faults.add(Supervisor.NAME + " is down");
        }
        for (Layout.Place place : layout.places()) {
            KnownProcess process = alive.get(place.name());
            String state = process == null ? "down" : probe.isHealthy(place) ? "up" : "not ready";
            System.out.printf(PROCESS_ROW, place.name(), pidOf(process), place.port(), state);
            if (!state.equals("up")) {
                faults.add(place.name() + " is " + state);
            }
        }
        return faults;
    }

    private static void print(Roster roster) {
        System.out.println();
        System.out.printf(EXECUTOR_ROW, "EXECUTOR", "ADDRESS", "SLOTS", "TASKS");
        for (Roster.Member member : roster.executors()) {
            System.out.printf(
                    EXECUTOR_ROW,
                    member.id(),
                    member.host(),
                    member.slots(),
                    member.tasks() + (member.draining() ? " (draining)" : ""));
        }
        System.out.printf(
                "%nBlock servers: %s. Applications: %s. Waiting tasks: %s.%n",
                roster.blockServers().size(), roster.applications(), roster.backlog());
    }

    private static String pidOf(@Nullable KnownProcess process) {
        return process == null ? "-" : Long.toString(process.pid());
    }
}

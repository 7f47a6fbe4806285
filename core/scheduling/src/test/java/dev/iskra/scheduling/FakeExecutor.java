package dev.iskra.scheduling;

import static dev.iskra.scheduling.Simulation.require;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.events.Metrics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Keeps an executor's books, and checks that each order makes sense after those before it. */
final class FakeExecutor {
    final String id;
    final List<Held> held = new ArrayList<>();

    /** Sent, and yet to reach the scheduler. */
    final Deque<Input> outgoing = new ArrayDeque<>();

    boolean draining;
    boolean drained;

    private final int slots;
    private final Set<String> applications = new HashSet<>();
    private final Map<Long, Run> runs = new HashMap<>();
    private int epoch;
    private boolean registered;
    private long lastAttempt;

    record Run(String application, int stage, Map<Integer, List<MapOutput>> inputs) {}

    static final class Held {
        final Run run;
        final Order.Launch launch;
        boolean mayCommit;

        Held(Run run, Order.Launch launch) {
            this.run = run;
            this.launch = launch;
        }
    }

    FakeExecutor(String id, int slots) {
        this.id = id;
        this.slots = slots;
        register();
    }

    void obey(Order order) {
        if (order instanceof Order.Evicted evicted) {
            if (evicted.epoch() == epoch) {
                register();
            }
        } else if (order instanceof Order.BlockServers) {
            registered = true;
        } else if (registered) {
            work(order);
        }
    }

    void end(Held task, Outcome outcome, long micros, int... cached) {
        held.remove(task);
        outgoing.add(new Input.TaskEnded(
                id, task.launch.attempt(), outcome, micros, cached, Bench.NOTHING, Metrics.NONE, List.of()));
    }

    void beat() {
        outgoing.add(new Input.ExecutorHeartbeat(
                id,
                epoch,
                lastAttempt,
                held.stream().mapToLong(task -> task.launch.attempt()).toArray()));
        if (draining) {
            outgoing.add(new Input.Draining(id));
        }
    }

    Held find(long attempt) {
        return held.stream()
                .filter(task -> task.launch.attempt() == attempt)
                .findFirst()
                .orElse(null);
    }

    private void work(Order order) {
        if (order instanceof Order.OpenApplication open) {
            require(applications.add(open.spec().id()), "an application opens once", order);
        } else if (order instanceof Order.OpenRun open) {
            require(applications.contains(open.application()), "a run's application is open", order);
            require(
                    runs.put(open.run(), new Run(open.application(), open.stage(), new TreeMap<>())) == null,
                    "a run opens once",
                    order);
        } else if (order instanceof Order.MapOutputs outputs) {
            runs.get(outputs.run())
                    .inputs()
                    .computeIfAbsent(outputs.shuffle(), unused -> new ArrayList<>())
                    .addAll(outputs.outputs());
        } else if (order instanceof Order.Launch launch) {
            require(
                    runs.containsKey(launch.run()) && launch.attempt() > lastAttempt,
                    "a launch is new, and its run is open",
                    order);
            require(
                    !launch.express() || held.stream().noneMatch(task -> task.launch.express()),
                    "one task runs beside the slots",
                    order);
            lastAttempt = launch.attempt();
            held.add(new Held(runs.get(launch.run()), launch));
        } else if (order instanceof Order.CloseRun close) {
            require(runs.remove(close.run()) != null, "only an open run closes", order);
        } else if (order instanceof Order.Kill kill && find(kill.attempt()) != null) {
            end(find(kill.attempt()), new Outcome.Killed(), 0);
        } else if (order instanceof Order.Drained) {
            require(held.isEmpty(), "a drained executor has no task", held);
            drained = true;
        }
    }

    private void register() {
        held.clear();
        applications.clear();
        runs.clear();
        registered = false;
        outgoing.add(new Input.ExecutorJoined(id, ++epoch, id, List.of("machine" + slots % 2), slots, 0, 0));
    }
}

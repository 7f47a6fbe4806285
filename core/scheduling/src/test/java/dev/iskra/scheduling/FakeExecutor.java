package dev.iskra.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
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

    private final int slots;
    private final Set<String> applications = new HashSet<>();
    private final Map<Long, Run> runs = new HashMap<>();
    private int epoch;
    private boolean registered;
    private long lastAttempt;

    record Run(String application, int stage, Map<Integer, List<MapOutput>> inputs) {}

    record Held(Run run, Order.Launch launch) {}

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
        outgoing.add(new Input.TaskEnded(id, task.launch().attempt(), outcome, micros, cached, Bench.NOTHING));
    }

    void beat() {
        outgoing.add(new Input.ExecutorHeartbeat(
                id,
                epoch,
                lastAttempt,
                held.stream().mapToLong(task -> task.launch().attempt()).toArray()));
    }

    private void work(Order order) {
        if (order instanceof Order.OpenApplication open) {
            assertThat(applications.add(open.spec().id())).isTrue();
        } else if (order instanceof Order.OpenRun open) {
            assertThat(applications).contains(open.application());
            assertThat(runs.put(open.run(), new Run(open.application(), open.stage(), new TreeMap<>())))
                    .isNull();
        } else if (order instanceof Order.MapOutputs outputs) {
            runs.get(outputs.run())
                    .inputs()
                    .computeIfAbsent(outputs.shuffle(), unused -> new ArrayList<>())
                    .addAll(outputs.outputs());
        } else if (order instanceof Order.Launch launch) {
            assertThat(runs).containsKey(launch.run());
            assertThat(launch.attempt()).isGreaterThan(lastAttempt);
            lastAttempt = launch.attempt();
            held.add(new Held(runs.get(launch.run()), launch));
        } else if (order instanceof Order.CloseRun close) {
            assertThat(runs.remove(close.run())).isNotNull();
        } else if (order instanceof Order.Kill kill) {
            held.stream()
                    .filter(task -> task.launch().attempt() == kill.attempt())
                    .findFirst()
                    .ifPresent(task -> end(task, new Outcome.Killed(), 0));
        }
    }

    private void register() {
        held.clear();
        applications.clear();
        runs.clear();
        registered = false;
        outgoing.add(new Input.ExecutorJoined(id, ++epoch, "host", List.of(), slots));
    }
}

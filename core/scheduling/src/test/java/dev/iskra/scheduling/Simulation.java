package dev.iskra.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.StagePlan;
import dev.iskra.protocol.wire.Wire;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** A platform in one thread, where reports are late, lost and repeated and workers die, all as one seed decides. */
final class Simulation {
    private final Random random;
    private final Scheduler scheduler = new Scheduler();
    private final Map<String, FakeDriver> drivers = new LinkedHashMap<>();
    private final Map<String, FakeExecutor> executors = new LinkedHashMap<>();
    private final List<BlockServer> servers = new ArrayList<>();
    private final List<Input> delivered = new ArrayList<>();

    /** One follows from the first snapshot to the end; the other is restored again and again. */
    private final Scheduler[] restored = {new Scheduler(), new Scheduler()};

    private int workers;

    Simulation(long seed) {
        random = new Random(seed);
        for (int i = 0; i < 3; i++) {
            drivers.put("app" + i, new FakeDriver("app" + i, random));
            startExecutor();
        }
        servers.add(new BlockServer("b" + workers++, "url0"));
        servers.add(new BlockServer("b" + workers++, "url1"));
    }

    /** Returns how many jobs succeeded. */
    int run(int steps) {
        int firstSnapshot = random.nextInt(steps);
        for (int step = 0; step < steps; step++) {
            if (step == firstSnapshot) {
                restored[0] = restore();
            }
            if (random.nextInt(20) == 0) {
                restored[1] = restore();
            }
            disturb();
            proceed(true);
        }
        for (int step = 0; step < 20_000 && isBusy(); step++) {
            proceed(false);
        }
        assertThat(isBusy())
                .as("jobs or slots are stuck: %s", scheduler.roster())
                .isFalse();
        for (Scheduler twin : restored) {
            assertThat(Wire.encode(Snapshot.class, twin.snapshot()))
                    .isEqualTo(Wire.encode(Snapshot.class, scheduler.snapshot()));
        }
        return drivers.values().stream().mapToInt(driver -> driver.succeeded).sum();
    }

    private boolean isBusy() {
        return drivers.values().stream().anyMatch(driver -> !driver.awaited.isEmpty())
                || scheduler.roster().executors().stream().anyMatch(executor -> executor.tasks() > 0);
    }

    private void disturb() {
        int dice = random.nextInt(400);
        if (dice < 12) {
            any(drivers.values()).submit();
        } else if (dice < 14) {
            any(drivers.values()).cancel();
        } else if (dice < 16) {
            FakeExecutor dead = executors.remove(any(executors.keySet()));
            if (random.nextBoolean()) {
                deliver(List.of(new Input.ExecutorLeft(dead.id)));
            }
            startExecutor();
        } else if (dice < 18) {
            int index = random.nextInt(servers.size());
            String url = random.nextBoolean() ? servers.get(index).url() : "url" + workers;
            servers.set(index, new BlockServer("b" + workers++, url));
        } else if (dice < 19) {
            // So long a silence that every worker is declared lost, though all live.
            deliver(Collections.nCopies(11, new Input.Tick()));
        } else if (dice < 22) {
            any(executors.values()).outgoing.removeIf(Input.TaskEnded.class::isInstance);
        } else if (dice < 60 && !delivered.isEmpty()) {
            deliver(List.of(delivered.get(random.nextInt(delivered.size()))));
        }
    }

    private void proceed(boolean withFailures) {
        FakeExecutor executor = any(executors.values());
        int dice = random.nextInt(20);
        if (dice == 0) {
            executors.values().forEach(FakeExecutor::beat);
            servers.forEach(server -> deliver(List.of(new Input.BlockServerHeartbeat(server, List.of()))));
            deliver(List.of(new Input.GatewayHeartbeat(List.copyOf(drivers.keySet())), new Input.Tick()));
        } else if (dice < 10 && !executor.held.isEmpty()) {
            FakeExecutor.Held task = any(executor.held);
            StagePlan stage =
                    drivers.get(task.run().application()).stages.get(task.run().stage());
            boolean fails = withFailures && random.nextInt(12) == 0;
            Outcome outcome = fails ? new Outcome.Failed(Failure.of("boom"), true) : outcomeOf(task);
            executor.end(task, outcome, stage.id() % 2 == 0 ? Bench.QUICK : Bench.SLOW, stage.caches());
        } else {
            Deque<Input> queue = dice < 13 ? any(drivers.values()).outgoing : executor.outgoing;
            List<Input> batch = new ArrayList<>();
            for (int left = 1 + random.nextInt(4); left > 0 && !queue.isEmpty(); left--) {
                batch.add(queue.remove());
            }
            delivered.addAll(batch);
            deliver(batch);
        }
    }

    private Outcome outcomeOf(FakeExecutor.Held task) {
        for (Map.Entry<Integer, List<MapOutput>> input : task.run().inputs().entrySet()) {
            for (MapOutput output : input.getValue()) {
                if (isDead(output.block().server())) {
                    return new Outcome.BlocksUnavailable(output.block().server(), input.getKey(), "gone");
                }
            }
        }
        Order.Launch launch = task.launch();
        if (!drivers.get(task.run().application()).shuffles.contains(task.run().stage())) {
            return new Outcome.Returned(Bench.NOTHING);
        }
        if (isDead(launch.blockServer())) {
            return new Outcome.BlocksUnavailable(launch.blockServer(), Outcome.BlocksUnavailable.NO_SHUFFLE, "gone");
        }
        BlockRef block = new BlockRef(launch.blockServer(), task.run().stage(), launch.attempt());
        return new Outcome.WroteShuffle(new MapOutput(block, launch.partition(), new byte[0]));
    }

    private void deliver(List<Input> inputs) {
        long time = delivered.size();
        List<Output> outputs = scheduler.step(inputs, time);
        for (Scheduler twin : restored) {
            assertThat(Wire.pack(Output.class, twin.step(inputs, time)))
                    .as("a restored scheduler's outputs")
                    .containsExactlyElementsOf(Wire.pack(Output.class, outputs));
        }
        for (Output output : outputs) {
            if (output instanceof Output.ToDriver to) {
                drivers.get(to.application()).hear(to.reply());
            } else if (output instanceof Output.ToWorker to && executors.containsKey(to.worker())) {
                FakeExecutor executor = executors.get(to.worker());
                executor.obey(to.order());
                if (to.order() instanceof Order.Launch) {
                    executor.held.forEach(task -> checkInputs(task.run()));
                }
            }
        }
    }

    /** A map output's digest is its partition here, so this finds one that is missing, doubled or out of order. */
    private void checkInputs(FakeExecutor.Run run) {
        Map<Integer, StagePlan> stages = drivers.get(run.application()).stages;
        for (int parent : stages.get(run.stage()).parents()) {
            assertThat(run.inputs().get(parent).stream()
                            .mapToInt(output -> (int) output.digest())
                            .toArray())
                    .isEqualTo(IntStream.range(0, stages.get(parent).partitionCount())
                            .toArray());
        }
    }

    private Scheduler restore() {
        return Scheduler.restore(Wire.decode(Snapshot.class, Wire.encode(Snapshot.class, scheduler.snapshot())));
    }

    private void startExecutor() {
        String id = "e" + workers++;
        executors.put(id, new FakeExecutor(id, 1 + random.nextInt(3)));
    }

    private boolean isDead(String server) {
        return servers.stream().noneMatch(live -> live.id().equals(server));
    }

    private <T> T any(Collection<T> choices) {
        return List.copyOf(choices).get(random.nextInt(choices.size()));
    }
}

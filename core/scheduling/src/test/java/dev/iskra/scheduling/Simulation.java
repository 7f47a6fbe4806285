package dev.iskra.scheduling;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.HighWaterMark;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Positioned;
import dev.iskra.protocol.StagePlan;
import dev.iskra.protocol.wire.Wire;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A platform in one thread, as one seed decides: reports are late, lost and repeated, workers die and drain, and leaders
 * crash, replay, and run on beside their successors.
 */
final class Simulation {
    private final Random random;
    private final Map<String, FakeDriver> drivers = new LinkedHashMap<>();
    private final Map<String, FakeExecutor> executors = new LinkedHashMap<>();
    private final List<BlockServer> servers = new ArrayList<>();
    private final Set<String> drainingServers = new HashSet<>();
    private final Set<String> handedOver = new HashSet<>();
    private final Map<List<Object>, Long> committers = new HashMap<>();
    private final List<Input> delivered = new ArrayList<>();
    private final Map<String, FakeListener> listeners = new HashMap<>();
    private int workers;

    private final List<List<Input>> log = new ArrayList<>();

    /** By offset, what the first leader to get there said. Every other must say the same. */
    private final List<List<byte[]>> said = new ArrayList<>();

    private final List<FakeLeader> leaders = new ArrayList<>();
    private final Map<String, HighWaterMark> marks = new HashMap<>();
    private FakeLeader.Saved saved = new FakeLeader.Saved(0, Wire.encode(Snapshot.class, new Scheduler().snapshot()));

    /** It never restarts, so a field that a snapshot lacks shows as a difference from it. */
    private final FakeLeader first = new FakeLeader(saved);

    Simulation(long seed) {
        random = new Random(seed);
        for (int i = 0; i < 3; i++) {
            drivers.put("app" + i, new FakeDriver("app" + i, random));
            startExecutor();
        }
        servers.add(new BlockServer("b" + workers++, "url0"));
        servers.add(new BlockServer("b" + workers++, "url1"));
        leaders.add(new FakeLeader(saved));
    }

    /** Cheaper than a library's assertion, as it runs many millions of times. */
    static void require(boolean holds, String invariant, Object witness) {
        if (!holds) {
            throw new AssertionError("Broken: " + invariant + ". See " + witness);
        }
    }

    /** Returns how many jobs succeeded. */
    int run(int steps) {
        for (int step = 0; step < steps; step++) {
            disturb();
            proceed(true);
        }
        for (int step = 0; step < 50_000 && isBusy(); step++) {
            proceed(false);
        }
        require(!isBusy(), "all jobs end and all slots fall free", first.scheduler.roster());
        require(listeners.values().stream().allMatch(FakeListener::isAtRest), "listeners hear of every end", listeners);
        for (FakeLeader leader : leaders) {
            advance(leader, log.size());
            require(
                    Arrays.equals(leader.save().state(), first.save().state()),
                    "all leaders end in one state",
                    leader.offset);
        }
        return drivers.values().stream().mapToInt(driver -> driver.succeeded).sum();
    }

    private boolean isBusy() {
        return drivers.values().stream().anyMatch(driver -> !driver.awaited.isEmpty())
                || first.scheduler.roster().executors().stream().anyMatch(executor -> executor.tasks() > 0);
    }

    private void disturb() {
        int dice = random.nextInt(400);
        if (dice < 14) {
            any(drivers.values()).submit();
        } else if (dice < 17) {
            any(drivers.values()).cancel();
        } else if (dice < 19) {
            replace(any(executors.values()), random.nextInt(3) == 0);
        } else if (dice < 20) {
            any(executors.values()).draining = true;
        } else if (dice < 22) {
            replace(any(servers));
        } else if (dice < 24) {
            drainingServers.add(any(servers).id());
        } else if (dice < 25) {
            // So long a silence that every worker is declared lost, though all live.
            append(Collections.nCopies(11, new Input.Tick()));
        } else if (dice < 28) {
            any(executors.values()).outgoing.removeIf(Input.TaskEnded.class::isInstance);
        } else if (dice < 29) {
            append(List.of(new Input.PoolsDefined(FakeDriver.pools(random))));
        } else if (dice < 37) {
            saved = any(leaders).save();
        } else if (dice < 45) {
            // The old leader has crashed, or has yet to learn that it is deposed.
            leaders.subList(0, leaders.size() - random.nextInt(2)).clear();
            leaders.add(new FakeLeader(saved));
        } else if (dice < 80 && !delivered.isEmpty()) {
            append(List.of(delivered.get(random.nextInt(delivered.size()))));
        }
    }

    private void proceed(boolean withFailures) {
        FakeExecutor executor = any(executors.values());
        int dice = random.nextInt(20);
        if (dice == 0) {
            passASecond();
        } else if (executor.drained) {
            replace(executor, true);
        } else if (dice < 10 && !executor.held.isEmpty()) {
            work(executor, any(executor.held), withFailures);
        } else {
            Deque<Input> queue = dice < 13 ? any(drivers.values()).outgoing : executor.outgoing;
            List<Input> batch = new ArrayList<>();
            for (int left = 1 + random.nextInt(4); left > 0 && !queue.isEmpty(); left--) {
                batch.add(queue.remove());
            }
            delivered.addAll(batch);
            append(batch);
        }
        advance(any(leaders), 1 + random.nextInt(6));
    }

    private void passASecond() {
        executors.values().forEach(FakeExecutor::beat);
        for (BlockServer server : servers) {
            append(List.of(new Input.BlockServerHeartbeat(server, List.of())));
            append(drainingServers.contains(server.id()) ? List.of(new Input.Draining(server.id())) : List.of());
        }
        append(List.of(new Input.GatewayHeartbeat(List.copyOf(drivers.keySet())), new Input.Tick()));
    }

    private void work(FakeExecutor executor, FakeExecutor.Held task, boolean withFailures) {
        StagePlan stage = drivers.get(task.run.application()).stages.get(task.run.stage());
        int dice = withFailures ? random.nextInt(40) : 40;
        Outcome outcome = dice < 3
                ? new Outcome.Failed(Failure.of("boom"), true)
                : dice < 4 ? new Outcome.Crowded() : outcomeOf(task);
        if (outcome instanceof Outcome.Returned && stage.id() % 3 == 0 && !task.mayCommit) {
            executor.outgoing.add(new Input.CommitAsked(executor.id, task.launch.attempt()));
        } else if (!task.mayCommit || !(outcome instanceof Outcome.Failed)) {
            executor.end(task, outcome, stage.id() % 2 == 0 ? Bench.QUICK : Bench.SLOW, stage.caches());
        }
    }

    private Outcome outcomeOf(FakeExecutor.Held task) {
        for (Map.Entry<Integer, List<MapOutput>> input : task.run.inputs().entrySet()) {
            for (MapOutput output : input.getValue()) {
                if (isDead(output.block().server())
                        && !handedOver.contains(output.block().server())) {
                    return new Outcome.BlocksUnavailable(output.block().server(), input.getKey(), "gone");
                }
            }
        }
        Order.Launch launch = task.launch;
        if (!drivers.get(task.run.application()).shuffles.contains(task.run.stage())) {
            return new Outcome.Returned(Bench.NOTHING);
        }
        if (isDead(launch.blockServer())) {
            return new Outcome.BlocksUnavailable(launch.blockServer(), Outcome.BlocksUnavailable.NO_SHUFFLE, "gone");
        }
        return new Outcome.WroteShuffle(new MapOutput(
                new BlockRef(launch.blockServer(), task.run.stage(), launch.attempt()),
                1,
                launch.partition(),
                new byte[0]));
    }

    private void append(List<Input> inputs) {
        if (!inputs.isEmpty()) {
            log.add(inputs);
            List<Output> outputs = first.step(log);
            said.add(Wire.pack(Output.class, outputs));
            for (Output output : outputs) {
                if (output instanceof Output.ToListeners to) {
                    listeners
                            .computeIfAbsent(to.event().application(), unused -> new FakeListener())
                            .hear(to.event());
                }
            }
        }
    }

    private void advance(FakeLeader leader, int records) {
        for (int left = records; left > 0 && leader.offset < log.size(); left--) {
            int offset = leader.offset;
            List<Output> outputs = leader.step(log);
            require(
                    Arrays.deepEquals(
                            Wire.pack(Output.class, outputs).toArray(),
                            said.get(offset).toArray()),
                    "a restored leader says the same",
                    outputs);
            for (int index = 0; index < outputs.size(); index++) {
                deliver(new Positioned(offset, index, outputs.get(index)));
            }
        }
    }

    private void deliver(Positioned message) {
        if (message.output() instanceof Output.ToDriver to && isNewTo(to.application(), message)) {
            drivers.get(to.application()).hear(to.reply());
        } else if (message.output() instanceof Output.ToWorker to && isNewTo(to.worker(), message)) {
            FakeExecutor executor = executors.get(to.worker());
            if (executor != null) {
                executor.obey(to.order());
                check(executor, to.order());
            } else if (to.order() instanceof Order.Drained && !isDead(to.worker())) {
                handedOver.add(to.worker());
                append(List.of(new Input.HandedOver(to.worker())));
                replace(servers.stream()
                        .filter(server -> server.id().equals(to.worker()))
                        .findFirst()
                        .orElseThrow());
            }
        }
    }

    private boolean isNewTo(String reader, Positioned message) {
        return marks.computeIfAbsent(reader, unused -> new HighWaterMark()).advanceTo(message);
    }

    private void check(FakeExecutor executor, Order order) {
        if (order instanceof Order.CommitGranted granted && executor.find(granted.attempt()) != null) {
            FakeExecutor.Held task = executor.find(granted.attempt());
            task.mayCommit = true;
            List<Object> partition = List.of(task.run.application(), task.run.stage(), task.launch.partition());
            require(
                    committers.computeIfAbsent(partition, unused -> granted.attempt()) == granted.attempt(),
                    "one attempt commits",
                    partition);
        } else if (order instanceof Order.Launch launch && executor.find(launch.attempt()) != null) {
            // A map output's digest is its partition here, so this finds one that is missing, doubled or out of order.
            FakeExecutor.Run run = executor.find(launch.attempt()).run;
            FakeDriver driver = drivers.get(run.application());
            for (int parent : driver.stages.get(run.stage()).parents()) {
                int[] digests = run.inputs().get(parent).stream()
                        .mapToInt(output -> (int) output.digest())
                        .toArray();
                require(
                        Arrays.equals(
                                digests,
                                IntStream.range(0, driver.stages.get(parent).partitionCount())
                                        .toArray()),
                        "a task has all its inputs",
                        run);
            }
            long held = executor.held.stream()
                    .filter(task -> task.run.application().equals(driver.id))
                    .count();
            require(held <= driver.policy.maxTasks(), "an application stays within its cap", driver.policy);
        }
    }

    private void replace(FakeExecutor gone, boolean saysSo) {
        executors.remove(gone.id);
        append(saysSo ? List.of(new Input.ExecutorLeft(gone.id)) : List.of());
        startExecutor();
    }

    private void replace(BlockServer gone) {
        servers.set(
                servers.indexOf(gone),
                new BlockServer("b" + workers++, random.nextBoolean() ? gone.url() : "url" + workers));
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

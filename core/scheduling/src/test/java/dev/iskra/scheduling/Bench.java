package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.StagePlan;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.Surroundings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A scheduler with one block server, and a log of what it has said. */
final class Bench {
    /** What each report carries as accumulator updates. */
    Payload updates;

    static final Payload NOTHING = new Payload.Inline(List.of());
    static final long SLOW = 1_000_000;
    static final long QUICK = 1_000;

    final Scheduler scheduler = new Scheduler();
    /** Launched and not yet reported, oldest first. */
    final List<Task> running = new ArrayList<>();

    final List<Task> launched = new ArrayList<>();

    /** The executors that accept no driver. */
    final Set<String> dead = new HashSet<>();

    private final List<Output> outputs = new ArrayList<>();
    private final Map<Long, Order.OpenRun> runs = new HashMap<>();
    private final Set<Integer> resultStages = new HashSet<>();
    private long sequence;

    record Task(
            String executor,
            String application,
            int stage,
            int partition,
            long attempt,
            String server,
            boolean express) {}

    Bench() {
        send(blockServer("b1"));
    }

    static Input blockServer(String id) {
        return new Input.BlockServerHeartbeat(new BlockServer(id, "url-of-" + id), List.of());
    }

    static Command open(String application) {
        return open(application, Policy.plain(3));
    }

    static Command open(String application, Policy policy) {
        return new Command.Open(
                new ApplicationSpec(application, "name", "user", List.of(), Map.of(), policy), Surroundings.NONE);
    }

    static StagePlan stage(int id, int partitions, int... parents) {
        return new StagePlan(id, "step" + id, partitions, parents, new int[0], Map.of(), NOTHING, List.of());
    }

    List<Output> send(Input input) {
        List<Output> caused = scheduler.step(List.of(input), 0);
        outputs.addAll(caused);
        for (Output output : caused) {
            if (output instanceof Output.ToWorker to && to.order() instanceof Order.OpenRun run) {
                runs.put(run.run(), run);
            } else if (output instanceof Output.ToWorker to && to.order() instanceof Order.Launch launch) {
                Order.OpenRun run = runs.get(launch.run());
                Task task = new Task(
                        to.worker(),
                        run.application(),
                        run.stage(),
                        launch.partition(),
                        launch.attempt(),
                        launch.blockServer(),
                        launch.express());
                running.add(task);
                launched.add(task);
            }
        }
        for (Output output : caused) {
            if (output instanceof Output.ToWorker to
                    && to.order() instanceof Order.OfferDriver offer
                    && !dead.contains(to.worker())) {
                send(new Input.DriverAccepted(to.worker(), offer.batch()));
            }
        }
        return caused;
    }

    void join(String executor, int slots) {
        send(new Input.ExecutorJoined(executor, 1, "host-of-" + executor, List.of(), slots, 0, 0));
    }

    Input command(String application, Command command) {
        Input input = new Input.FromDriver(application, ++sequence, command);
        send(input);
        return input;
    }

    Input submit(String application, int job, StagePlan stage) {
        return submit(application, job, stage, Map.of());
    }

    Input submit(String application, int job, StagePlan stage, Map<String, String> properties) {
        resultStages.add(stage.id());
        return command(application, new Command.SubmitJob(job, stage, 0, stage.partitionCount(), properties, false));
    }

    Input report(Task task, Outcome outcome, long micros, int... cached) {
        running.remove(task);
        Input input = new Input.TaskEnded(
                task.executor(), task.attempt(), outcome, micros, cached, updates, Metrics.NONE, List.of());
        send(input);
        return input;
    }

    Input finish(Task task, long micros, int... cached) {
        return report(
                task,
                resultStages.contains(task.stage()) ? new Outcome.Returned(NOTHING) : wrote(task, 7),
                micros,
                cached);
    }

    void finishAll() {
        while (!running.isEmpty()) {
            finish(running.get(0), SLOW);
        }
    }

    void finishOldest(int tasks, long micros) {
        for (int i = 0; i < tasks; i++) {
            finish(running.get(0), micros);
        }
    }

    void fail(Task task) {
        report(task, new Outcome.Failed(Failure.of("boom"), true), SLOW);
    }

    Task runningOn(String executor) {
        return running.stream()
                .filter(task -> task.executor().equals(executor))
                .findFirst()
                .orElseThrow();
    }

    /** The executor dies with its tasks, and a process of the same name takes its place. */
    void crash(String executor, int epoch, int slots) {
        running.removeIf(task -> task.executor().equals(executor));
        send(new Input.ExecutorJoined(executor, epoch, "host-of-" + executor, List.of(), slots, 0, 0));
    }

    static Outcome wrote(Task task, long digest) {
        return new Outcome.WroteShuffle(
                new MapOutput(new BlockRef(task.server(), task.stage(), task.attempt()), 1, digest, new byte[0]));
    }

    /** Lets time pass in which only these are heard. */
    void tick(int ticks, Input... heartbeats) {
        for (int i = 0; i < ticks; i++) {
            Arrays.stream(heartbeats).forEach(this::send);
            send(new Input.Tick());
        }
    }

    /** A heartbeat of an executor that has yet to read its orders. */
    static Input alive(String executor) {
        return new Input.ExecutorHeartbeat(executor, 1, 0, new long[0]);
    }

    /** The replies, orders or events of one kind so far. */
    <T> List<T> said(Class<T> kind) {
        return outputs.stream()
                .map(Bench::contentOf)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    private static Object contentOf(Output output) {
        if (output instanceof Output.ToWorker to) {
            return to.order();
        }
        if (output instanceof Output.ToDriver to) {
            return to.reply();
        }
        if (output instanceof Output.ToBatchListeners to) {
            return to.event();
        }
        return output instanceof Output.ToListeners to ? to.event() : output;
    }
}

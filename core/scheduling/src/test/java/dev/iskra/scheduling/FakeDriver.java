package dev.iskra.scheduling;

import static dev.iskra.scheduling.Simulation.require;
import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Command;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.Pool;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.StagePlan;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Submits jobs over a random graph of stages under a random policy, and checks the replies. */
final class FakeDriver {
    final String id;
    final Policy policy;
    final Deque<Input> outgoing = new ArrayDeque<>();
    final Map<Integer, StagePlan> stages = new HashMap<>();
    final Set<Integer> shuffles = new TreeSet<>();

    /** By job, the partitions whose result is still to come. */
    final Map<Integer, BitSet> awaited = new TreeMap<>();

    int succeeded;

    private final Set<List<Integer>> counted = new HashSet<>();

    private final Random random;
    private long sequence;
    private int jobs;

    FakeDriver(String id, Random random) {
        this.id = id;
        this.random = random;
        policy = new Policy(
                3,
                "pool" + random.nextInt(3),
                random.nextInt(4) == 0 ? 1 + random.nextInt(3) : Integer.MAX_VALUE,
                random.nextBoolean() ? null : pools(random),
                random.nextBoolean() ? null : new Policy.Speculation(30, 10, 0));
        send(Bench.open(id, policy));
    }

    static List<Pool> pools(Random random) {
        return IntStream.range(0, 2)
                .mapToObj(i -> new Pool("pool" + i, random.nextBoolean(), 1 + random.nextInt(3), random.nextInt(3)))
                .toList();
    }

    void submit() {
        for (int more = random.nextInt(3); more > 0; more--) {
            StagePlan shuffle = newStage();
            shuffles.add(shuffle.id());
            send(new Command.DefineStage(shuffle));
        }
        StagePlan result = newStage();
        int from = random.nextInt(result.partitionCount() + 1) / 2;
        BitSet partitions = new BitSet();
        partitions.set(from, result.partitionCount());
        awaited.put(jobs, partitions);

        send(new Command.SubmitJob(
                jobs++, result, from, result.partitionCount(), Map.of(Pool.OF_JOB, "pool" + random.nextInt(3)), false));
    }

    void cancel() {
        int dice = random.nextInt(3);
        send(
                dice == 0
                        ? new Command.CancelJob(random.nextInt(jobs + 1), "by the user")
                        : dice == 1
                                ? new Command.CancelStage(random.nextInt(stages.size() + 1), "by the user")
                                : new Command.Release(new int[0], new int[] {random.nextInt(3)}));
    }

    void hear(Reply reply) {
        require(!(reply instanceof Reply.Closed), "the application stays open", reply);
        if (reply instanceof Reply.TaskResult result) {
            require(awaited.get(result.job()).get(result.partition()), "a result comes once", result);
            awaited.get(result.job()).clear(result.partition());

        } else if (reply instanceof Reply.TaskUpdates updates) {
            require(counted.add(List.of(updates.stage(), updates.partition())), "updates count once", updates);
        } else if (reply instanceof Reply.JobEnded ended) {
            BitSet missing = requireNonNull(awaited.remove(ended.job()), "The job ended twice");
            if (ended.failure() == null) {
                require(missing.isEmpty(), "a job succeeds with all its results", ended);
                succeeded++;
            } else {
                require(
                        Stream.of("by the user", "boom", "keeps losing", "executors died", "while it committed")
                                .anyMatch(ended.failure().message()::contains),
                        "a job fails for a cause",
                        ended);
            }
        }
    }

    private StagePlan newStage() {
        int[] parents = shuffles.stream()
                .filter(unused -> random.nextInt(shuffles.size()) < 2)
                .mapToInt(stage -> stage)
                .toArray();
        int[] caches = random.ints(random.nextInt(3), 0, 3).toArray();
        int partitions = random.nextInt(9);
        Map<String, int[]> near = Map.of(
                "machine" + random.nextInt(2),
                IntStream.range(0, partitions)
                        .filter(unused -> random.nextBoolean())
                        .toArray());
        StagePlan stage =
                new StagePlan(stages.size(), "stage", partitions, parents, caches, near, Bench.NOTHING, List.of());
        stages.put(stage.id(), stage);
        return stage;
    }

    private void send(Command command) {
        outgoing.add(new Input.FromDriver(id, ++sequence, command));
    }
}

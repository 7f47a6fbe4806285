package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Command;
import dev.iskra.protocol.Input;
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

/** Submits jobs over a random graph of stages, and checks the replies. */
final class FakeDriver {
    final String id;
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
        send(Bench.open(id));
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
        send(new Command.SubmitJob(jobs++, result, from, result.partitionCount(), Map.of(), false));
    }

    void cancel() {
        send(new Command.CancelJob(random.nextInt(jobs + 1), "by the user"));
    }

    void hear(Reply reply) {
        assertThat(reply).isNotInstanceOf(Reply.Closed.class);
        if (reply instanceof Reply.TaskResult result) {
            assertThat(awaited.get(result.job()).get(result.partition()))
                    .as("%s is awaited", result)
                    .isTrue();
            awaited.get(result.job()).clear(result.partition());
        } else if (reply instanceof Reply.TaskUpdates updates) {
            assertThat(counted.add(List.of(updates.stage(), updates.partition())))
                    .as("%s is new", updates)
                    .isTrue();
        } else if (reply instanceof Reply.JobEnded ended) {
            BitSet missing = requireNonNull(awaited.remove(ended.job()), "The job ended twice");
            if (ended.failure() == null) {
                assertThat(missing.cardinality()).isZero();
                succeeded++;
            } else {
                assertThat(ended.failure().message()).containsAnyOf("by the user", "failed 3 times", "keeps losing");
            }
        }
    }

    private StagePlan newStage() {
        int[] parents = shuffles.stream()
                .filter(unused -> random.nextInt(shuffles.size()) < 2)
                .mapToInt(stage -> stage)
                .toArray();
        int[] caches = random.ints(random.nextInt(2), 0, 3).toArray();
        StagePlan stage =
                new StagePlan(stages.size(), "stage", random.nextInt(9), parents, caches, Map.of(), Bench.NOTHING);
        stages.put(stage.id(), stage);
        return stage;
    }

    private void send(Command command) {
        outgoing.add(new Input.FromDriver(id, ++sequence, command));
    }
}

package dev.iskra.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.StagePlan;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.wire.Wire;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Prints its figures, and holds none of them to a limit that a slow machine would miss. */
class ScaleTest {
    private static final int EXECUTORS = 1000;
    private static final int SLOTS = 4;
    private static final int APPLICATIONS = 10;
    private static final int MAPS = 1000;
    private static final int REDUCERS = 99_000;

    private final Scheduler scheduler = new Scheduler();
    private final Map<Long, Integer> stageOfRun = new HashMap<>();
    private final List<Input> reports = new ArrayList<>();
    private int launches;
    private int results;
    private int jobsEnded;

    @Test
    void aThousandExecutorsRunAMillionTasks() {
        long heapBefore = liveHeap();
        step(Bench.blockServer("b1"));
        for (int i = 0; i < EXECUTORS; i++) {
            step(new Input.ExecutorJoined("e" + i, 1, "host" + i, List.of(), SLOTS, 0, 0));
        }
        for (int i = 0; i < APPLICATIONS; i++) {
            String id = "app" + i;
            StagePlan caching = new StagePlan(
                    1, "reduce", REDUCERS, new int[] {0}, new int[] {5}, Map.of(), Bench.NOTHING, List.of());
            step(new Input.FromDriver(id, 1, Bench.open(id)));
            step(new Input.FromDriver(id, 2, new Command.DefineStage(Bench.stage(0, MAPS))));
            step(new Input.FromDriver(id, 3, new Command.SubmitJob(0, caching, 0, REDUCERS, Map.of(), false)));
        }
        Random random = new Random(1);
        long start = System.nanoTime();
        while (!reports.isEmpty()) {
            Collections.swap(reports, random.nextInt(reports.size()), reports.size() - 1);
            step(reports.remove(reports.size() - 1));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                "%,d launches on %,d executors: %,.0f decisions a second, %,d MB of heap with every partition cached, a snapshot of %,d KB%n",
                launches,
                EXECUTORS,
                launches / seconds,
                (liveHeap() - heapBefore) >> 20,
                Wire.encode(Snapshot.class, scheduler.snapshot()).length >> 10);

        assertThat(List.of(launches, results, jobsEnded))
                .containsExactly(1_000_000, APPLICATIONS * REDUCERS, APPLICATIONS);
    }

    private void step(Input input) {
        for (Output output : scheduler.step(List.of(input), 0)) {
            if (output instanceof Output.ToWorker to && to.order() instanceof Order.OpenRun run) {
                stageOfRun.put(run.run(), run.stage());
            } else if (output instanceof Output.ToWorker to && to.order() instanceof Order.Launch launch) {
                launches++;
                boolean map = stageOfRun.get(launch.run()) == 0;
                Outcome outcome = map
                        ? new Outcome.WroteShuffle(
                                new MapOutput(new BlockRef("b1", 0, launch.attempt()), 1, 0, new byte[0]))
                        : new Outcome.Returned(Bench.NOTHING);
                reports.add(new Input.TaskEnded(
                        to.worker(),
                        launch.attempt(),
                        outcome,
                        Bench.SLOW,
                        map ? new int[0] : new int[] {5},
                        null,
                        Metrics.NONE,
                        List.of()));
            } else if (output instanceof Output.ToDriver to) {
                results += to.reply() instanceof Reply.TaskResult ? 1 : 0;
                jobsEnded += to.reply() instanceof Reply.JobEnded ended && ended.failure() == null ? 1 : 0;
            }
        }
    }

    private static long liveHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}

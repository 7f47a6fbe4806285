package dev.iskra.scheduling;

import static dev.iskra.scheduling.Bench.SLOW;
import static dev.iskra.scheduling.Bench.alive;
import static dev.iskra.scheduling.Bench.blockServer;
import static dev.iskra.scheduling.Bench.stage;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Input;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.Pool;
import dev.iskra.protocol.Reply;
import dev.iskra.scheduling.Bench.Task;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SharingTest {
    private final Bench bench = new Bench();

    @Test
    void poolsShareByWeightAndTheirApplicationsEvenly() {
        bench.send(new Input.PoolsDefined(List.of(new Pool("heavy", true, 3, 0))));
        fill(Map.of("a", "heavy", "b", "heavy", "c", "undefined"));
        bench.join("e1", 8);

        assertThat(slotsBy(Task::application)).isEqualTo(Map.of("a", 3L, "b", 3L, "c", 2L));
    }

    @Test
    void aMinimumShareComesBeforeWeights() {
        bench.send(new Input.PoolsDefined(List.of(new Pool("heavy", true, 100, 0), new Pool("assured", true, 1, 3))));
        fill(Map.of("a", "heavy", "b", "assured"));
        bench.join("e1", 8);

        assertThat(slotsBy(Task::application)).isEqualTo(Map.of("a", 5L, "b", 3L));
    }

    @Test
    void inAFifoPoolTheFirstApplicationTakesAllThatItCanUse() {
        bench.send(new Input.PoolsDefined(List.of(new Pool("line", false, 1, 0))));
        fill(Map.of("a", "line", "b", "line"));
        bench.join("e1", 4);
        bench.finishOldest(96, SLOW);
        assertThat(bench.launched).extracting(Task::application).containsOnly("a");

        bench.finishOldest(1, SLOW);
        assertThat(slotsBy(Task::application)).isEqualTo(Map.of("a", 3L, "b", 1L));
    }

    @Test
    void anApplicationsJobsRunInOrderUnlessItHasPools() {
        List<Pool> pools = List.of(new Pool("urgent", true, 2, 0));
        bench.command("fifo", Bench.open("fifo"));
        bench.command("fair", Bench.open("fair", new Policy(3, Pool.DEFAULT, Integer.MAX_VALUE, pools, null)));
        for (String application : List.of("fifo", "fair")) {
            List<String> names = List.of("default", "default", "urgent", "urgent");
            for (int job = 0; job < names.size(); job++) {
                bench.submit(application, job, stage(job, 100), Map.of(Pool.OF_JOB, names.get(job)));
            }
        }
        bench.join("e1", 12);

        assertThat(slotsBy(task -> task.application() + task.stage()))
                .isEqualTo(Map.of("fifo0", 6L, "fair0", 2L, "fair2", 2L, "fair3", 2L));
    }

    @Test
    void aCapLeavesSlotsIdleAndAsksForNoMore() {
        bench.join("e1", 8);
        bench.command("a", Bench.open("a", new Policy(3, Pool.DEFAULT, 3, null, null)));
        bench.submit("a", 0, stage(0, 100));
        bench.finishOldest(20, Bench.QUICK);

        assertThat(bench.running).hasSize(3);
        assertThat(bench.said(Reply.Opened.class)).containsExactly(new Reply.Opened(3));
        assertThat(bench.scheduler.roster().backlog()).isZero();
    }

    @Test
    void anApplicationWithNoTaskRunningStartsOneBesideTheSlots() {
        bench.join("e1", 2);
        fill(Map.of("a", "default", "b", "default", "c", "default"));

        assertThat(bench.running)
                .extracting(task -> task.application() + (task.express() ? "!" : ""))
                .containsExactly("a", "a", "b!");
        bench.finish(bench.running.get(2), SLOW);
        assertThat(bench.running).extracting(Task::application).containsExactly("a", "a", "c");
    }

    @Test
    void aJobThatWaitsSaysWhy() {
        bench.command("a", Bench.open("a", new Policy(3, "night", 2, null, null)));
        bench.submit("a", 0, stage(0, 100));
        bench.tick(3, blockServer("b1"));
        bench.join("e1", 1);
        bench.submit("a", 1, stage(1, 100));
        bench.tick(3, blockServer("b1"), alive("e1"));
        bench.join("e2", 4);
        bench.tick(60, blockServer("b1"), alive("e1"), alive("e2"));

        assertThat(bench.said(Reply.Waiting.class))
                .containsExactly(
                        new Reply.Waiting(0, "the platform has no executor"),
                        new Reply.Waiting(
                                1,
                                "all 1 slots are busy, 1 of them with this application's other jobs; its queue is 'night'"),
                        new Reply.Waiting(
                                1, "the application's other jobs take all 2 cores that spark.cores.max allows it"));
    }

    /** Opens applications in the order of their names, each with 100 tasks. */
    private void fill(Map<String, String> queues) {
        new TreeMap<>(queues).forEach((application, queue) -> {
            bench.command(application, Bench.open(application, new Policy(3, queue, Integer.MAX_VALUE, null, null)));
            bench.submit(application, 0, stage(0, 100));
        });
    }

    private Map<String, Long> slotsBy(Function<Task, String> owner) {
        return bench.running.stream().collect(groupingBy(owner, counting()));
    }
}

package dev.iskra.scheduling;

import static dev.iskra.scheduling.Bench.QUICK;
import static dev.iskra.scheduling.Bench.SLOW;
import static dev.iskra.scheduling.Bench.stage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Command;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.StagePlan;
import dev.iskra.scheduling.Bench.Task;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private final Bench bench = new Bench();

    @BeforeEach
    void openTwoApplications() {
        bench.command("a", Bench.open("a"));
        bench.command("b", Bench.open("b"));
    }

    @Test
    void spreadsTasksOverExecutors() {
        List.of("e1", "e2", "e3").forEach(executor -> bench.join(executor, 4));

        bench.submit("a", 0, stage(0, 3));

        assertThat(bench.running).extracting(Task::executor).containsExactly("e1", "e2", "e3");
    }

    @Test
    void aTaskStartsWhereItsInputIsStoredAndNeverWaitsForThat() {
        bench.send(new Input.ExecutorJoined("e1", 1, "host", List.of("10.0.0.1", "one"), 1, 0, 0));
        bench.send(new Input.ExecutorJoined("e2", 1, "host", List.of("10.0.0.2", "two"), 1, 0, 0));
        Map<String, int[]> near =
                Map.of("one", new int[] {3}, "10.0.0.2", new int[] {1, 2}, "elsewhere", new int[] {0});
        bench.submit("a", 0, new StagePlan(0, "read", 4, new int[0], new int[0], near, Bench.NOTHING, List.of()));
        bench.finishAll();
        assertThat(bench.launched)
                .extracting(task -> task.partition() + "@" + task.executor())
                .containsExactly("3@e1", "1@e2", "0@e1", "2@e2");
    }

    @Test
    void aJobWaitsForTheFirstExecutor() {
        bench.submit("a", 0, stage(0, 3));
        assertThat(bench.scheduler.roster().backlog()).isEqualTo(3);

        bench.join("e1", 2);

        assertThat(bench.running).hasSize(2);
    }

    @Test
    void slowTasksTakeOnlyFreeSlots() {
        bench.join("e1", 2);
        bench.submit("a", 0, stage(0, 100));

        bench.finishOldest(10, SLOW);

        assertThat(bench.running).hasSize(2);
    }

    @Test
    void quickTasksAreQueuedAhead() {
        bench.join("e1", 2);
        bench.submit("a", 0, stage(0, 100));

        bench.finishOldest(10, QUICK);

        assertThat(bench.running).hasSize(22);
    }

    @Test
    void quickTasksAreNotQueuedBehindASlowOne() {
        bench.join("e1", 1);
        bench.join("e2", 1);
        bench.submit("b", 0, stage(0, 1));
        Task slow = bench.running.remove(0);
        bench.submit("a", 0, stage(0, 100));

        bench.finishOldest(20, QUICK);

        assertThat(bench.running)
                .hasSizeGreaterThan(10)
                .extracting(Task::executor)
                .doesNotContain(slow.executor());
    }

    @Test
    void applicationsShareSlotsEvenly() {
        bench.join("e1", 4);
        bench.submit("a", 0, stage(0, 100));
        bench.submit("b", 0, stage(0, 100));

        bench.finishOldest(4, SLOW);

        assertThat(bench.running).extracting(Task::application).containsExactlyInAnyOrder("a", "a", "b", "b");
    }

    @Test
    void applicationsTakeTurnsWhenSlotsAreFewer() {
        bench.join("e1", 1);
        bench.submit("a", 0, stage(0, 100));
        bench.submit("b", 0, stage(0, 100));

        bench.finishOldest(4, SLOW);

        assertThat(bench.launched).extracting(Task::application).containsExactly("a", "b", "a", "b", "a", "b");
    }

    @Test
    void aQueueOfQuickTasksDoesNotKeepANewcomerOut() {
        bench.join("e1", 2);
        bench.submit("a", 0, stage(0, 100_000));
        bench.finishOldest(100, QUICK);

        bench.submit("b", 0, stage(0, 1));
        bench.finishOldest(bench.running.size(), QUICK);

        assertThat(bench.launched).extracting(Task::application).contains("b");
    }

    @Test
    void tasksGoToTheirCachedPartitions() {
        bench.join("e1", 2);
        bench.join("e2", 2);
        bench.submit("a", 0, stage(0, 3));
        List<Task> first = List.copyOf(bench.running);
        first.forEach(task -> bench.finish(task, SLOW, 5));

        bench.submit("a", 1, readingCache(1, 3));

        assertThat(bench.running)
                .extracting(task -> task.partition() + "@" + task.executor())
                .containsExactlyInAnyOrder("0@e1", "1@e2", "2@e1");
        assertThat(first).extracting(Task::executor).containsExactly("e1", "e2", "e1");
    }

    @Test
    void aTaskWaitsOnlyAFewSecondsForItsCachedPartition() {
        bench.join("e1", 1);
        bench.submit("a", 0, stage(0, 2));
        bench.finish(bench.running.get(0), SLOW, 5);
        bench.finish(bench.running.get(0), SLOW, 5);
        bench.join("e2", 1);
        bench.submit("a", 1, readingCache(1, 2));

        bench.tick(3);
        assertThat(bench.running).extracting(Task::executor).containsExactly("e1");
        bench.tick(1);
        assertThat(bench.running).extracting(Task::executor).containsExactly("e1", "e2");
    }

    @Test
    void aLaterJobReusesAFinishedStage() {
        bench.join("e1", 2);
        bench.command("a", new Command.DefineStage(stage(0, 3)));
        bench.submit("a", 0, stage(1, 2, 0));
        bench.finishAll();

        bench.submit("a", 1, stage(2, 2, 0));
        bench.finishAll();

        assertThat(bench.launched).extracting(Task::stage).containsExactly(0, 0, 0, 1, 1, 2, 2);
        assertThat(bench.said(Event.JobStarted.class))
                .extracting(Event.JobStarted::tasks)
                .containsExactly(5, 2);
        assertThat(bench.said(Event.TaskEnded.class)).hasSize(7);
    }

    private static StagePlan readingCache(int id, int partitions) {
        return new StagePlan(id, "cached", partitions, new int[0], new int[] {5}, Map.of(), Bench.NOTHING, List.of());
    }
}

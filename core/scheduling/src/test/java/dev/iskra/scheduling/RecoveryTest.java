package dev.iskra.scheduling;

import static dev.iskra.scheduling.Bench.SLOW;
import static dev.iskra.scheduling.Bench.alive;
import static dev.iskra.scheduling.Bench.blockServer;
import static dev.iskra.scheduling.Bench.stage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Payload;
import dev.iskra.protocol.Reply;
import dev.iskra.scheduling.Bench.Task;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecoveryTest {
    private final Bench bench = new Bench();

    @BeforeEach
    void openAnApplication() {
        bench.join("e1", 1);
        bench.command("a", Bench.open("a"));
    }

    @Test
    void aFailedTaskIsTriedAgain() {
        bench.submit("a", 0, stage(0, 1));

        failOldest(2, true);
        bench.finishAll();

        assertThat(bench.said(Reply.JobEnded.class)).containsExactly(new Reply.JobEnded(0, null));
        assertThat(bench.said(Event.StageEnded.class).get(0).failedTasks()).isEqualTo(2);
    }

    @Test
    void theLastAllowedFailureEndsTheJobAndKillsItsOtherTasks() {
        bench.crash("e1", 2, 2);
        bench.submit("a", 0, stage(0, 2));
        Task other = bench.running.remove(1);

        failOldest(3, true);

        assertThat(failure()).isEqualTo("Job aborted: task 0 of stage 0 (step0) failed 3 times: boom");
        assertThat(bench.said(Order.Kill.class)).containsExactly(new Order.Kill(other.attempt()));
    }

    @Test
    void aFailureThatWouldRecurIsNotRetried() {
        bench.submit("a", 0, stage(0, 1));

        failOldest(1, false);

        assertThat(failure()).endsWith("failed: boom");
        assertThat(bench.running).isEmpty();
    }

    @Test
    void aLostExecutorCostsOnlyItsRunningTasks() {
        Task reducer = runUpToTheReducer();
        bench.join("e2", 1);

        bench.tick(11, blockServer("b1"), alive("e2"));
        bench.finish(reducer, SLOW);
        assertThat(bench.said(Reply.TaskResult.class)).isEmpty();
        bench.finishAll();

        assertThat(bench.launched)
                .extracting(task -> task.stage() + "@" + task.executor())
                .containsExactly("0@e1", "0@e1", "1@e1", "1@e2");
        assertThat(bench.said(Reply.TaskResult.class)).hasSize(1);
        assertThat(bench.send(alive("e1"))).containsExactly(new Output.ToWorker("e1", new Order.Evicted(1)));
    }

    @Test
    void aHeartbeatRepairsALostReport() {
        bench.submit("a", 0, stage(0, 1));
        Task task = bench.running.remove(0);

        bench.send(new Input.ExecutorHeartbeat("e1", 1, task.attempt(), new long[] {99}));

        assertThat(bench.running).extracting(Task::partition).containsExactly(0);
        assertThat(bench.said(Order.Kill.class)).containsExactly(new Order.Kill(99));
    }

    @Test
    void onlyTheOutputOfALostBlockServerIsRecomputed() {
        bench.send(blockServer("b2"));
        Task reducer = runUpToTheReducer();
        Task lost = bench.launched.stream()
                .filter(task -> task.server().equals("b1"))
                .findFirst()
                .orElseThrow();

        bench.tick(11, blockServer("b2"), alive("e1"));
        bench.report(reducer, new Outcome.BlocksUnavailable("b1", 0, "refused"), SLOW);
        bench.finishAll();

        assertThat(bench.launched.subList(3, bench.launched.size()))
                .extracting(task -> task.stage() + "." + task.partition() + "@" + task.server())
                .containsExactly("0." + lost.partition() + "@b2", "1.0@b2");
        assertThat(bench.said(Reply.JobEnded.class)).containsExactly(new Reply.JobEnded(0, null));
    }

    @Test
    void outputThatWasReadMustBeRecomputedTheSame() {
        bench.report(runUpToTheReducer(), new Outcome.BlocksUnavailable("b1", 0, "refused"), SLOW);
        bench.send(blockServer("b1"));

        bench.report(bench.running.get(0), Bench.wrote(bench.running.get(0), 8), SLOW);

        assertThat(failure()).contains("stage 0 (step0)", "came out differently", "checkpoint()");
    }

    @Test
    void aRecomputedTaskAddsNothingToAccumulators() {
        bench.updates = Bench.NOTHING;
        bench.report(runUpToTheReducer(), new Outcome.BlocksUnavailable("b1", 0, "refused"), SLOW);
        bench.send(blockServer("b1"));
        bench.finishAll();

        assertThat(bench.launched).filteredOn(task -> task.stage() == 0).hasSize(4);
        assertThat(bench.said(Reply.TaskUpdates.class))
                .extracting(reply -> reply.stage() + "." + reply.partition())
                .containsExactly("0.0", "0.1", "1.0");
    }

    @Test
    void aTaskWhoseOutputIsLostBeforeItsReportStillCounts() {
        bench.command("a", new Command.DefineStage(stage(0, 1)));
        bench.submit("a", 0, stage(1, 1, 0));
        bench.send(new Input.BlockServerHeartbeat(new BlockServer("restarted", "url-of-b1"), List.of()));
        Payload added = new Payload.Inline(List.of(new byte[] {1}));
        bench.updates = added;
        bench.finish(bench.running.get(0), SLOW, 5);
        bench.updates = Bench.NOTHING; // The retry reads the cache.
        bench.finishAll();

        assertThat(bench.launched).extracting(Task::stage).containsExactly(0, 0, 1);
        assertThat(bench.said(Reply.TaskUpdates.class))
                .containsExactly(new Reply.TaskUpdates(0, 0, added), new Reply.TaskUpdates(1, 0, Bench.NOTHING));
    }

    @Test
    void outputThatNobodyReadMayChange() {
        bench.command("a", new Command.DefineStage(stage(0, 2)));
        bench.submit("a", 0, stage(1, 1, 0));
        bench.report(bench.running.get(0), Bench.wrote(bench.running.get(0), 8), SLOW);

        bench.send(new Input.BlockServerHeartbeat(new BlockServer("restarted", "url-of-b1"), List.of()));
        bench.finishAll();

        assertThat(bench.launched)
                .filteredOn(task -> task.stage() == 0 && task.partition() == 0)
                .hasSize(2);
        assertThat(bench.said(Reply.JobEnded.class)).containsExactly(new Reply.JobEnded(0, null));
    }

    @Test
    void aBlockServerThatNeverServesFailsTheJob() {
        bench.submit("a", 0, stage(0, 1));

        for (int i = 0; i < 9; i++) {
            bench.report(
                    bench.running.get(0),
                    new Outcome.BlocksUnavailable("b1", Outcome.BlocksUnavailable.NO_SHUFFLE, "disk full"),
                    SLOW);
            bench.send(blockServer("b1"));
        }

        assertThat(failure()).contains("keeps losing its blocks: disk full");
    }

    @Test
    void onlyOneAttemptOfAPartitionEverCommits() {
        bench.submit("a", 0, stage(0, 1));
        Task first = bench.running.get(0);
        bench.send(new Input.CommitAsked(first.executor(), first.attempt()));
        bench.report(first, new Outcome.Killed(), SLOW);
        bench.send(new Input.CommitAsked(first.executor(), first.attempt()));
        Task second = bench.running.get(0);
        bench.send(new Input.CommitAsked(second.executor(), second.attempt()));
        assertThat(bench.said(Order.CommitGranted.class)).containsExactly(new Order.CommitGranted(first.attempt()));
        assertThat(failure()).contains("was lost while it committed");
    }

    @Test
    void aTaskThatFailsInItsCommitIsNotRetried() {
        bench.submit("a", 0, stage(0, 1));
        bench.send(new Input.CommitAsked(
                bench.running.get(0).executor(), bench.running.get(0).attempt()));
        failOldest(1, true);
        assertThat(failure()).contains("boom");
    }

    private Task runUpToTheReducer() {
        bench.command("a", new Command.DefineStage(stage(0, 2)));
        bench.submit("a", 0, stage(1, 1, 0));
        bench.finish(bench.running.get(0), SLOW);
        bench.finish(bench.running.get(0), SLOW);
        return bench.running.get(0);
    }

    private void failOldest(int times, boolean retriable) {
        for (int i = 0; i < times; i++) {
            bench.report(bench.running.get(0), new Outcome.Failed(Failure.of("boom"), retriable), SLOW);
        }
    }

    private String failure() {
        assertThat(bench.said(Reply.JobEnded.class)).hasSize(1);
        return bench.said(Reply.JobEnded.class).get(0).failure().message();
    }
}

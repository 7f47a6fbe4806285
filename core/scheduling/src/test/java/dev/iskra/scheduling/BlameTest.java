package dev.iskra.scheduling;

import static dev.iskra.scheduling.Bench.SLOW;
import static dev.iskra.scheduling.Bench.alive;
import static dev.iskra.scheduling.Bench.blockServer;
import static dev.iskra.scheduling.Bench.stage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.Pool;
import dev.iskra.protocol.Reply;
import dev.iskra.scheduling.Bench.Task;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Telling a bad task from a bad executor. */
class BlameTest {
    private final Bench bench = new Bench();

    @Test
    void anExecutorOnWhichEverythingFailsIsExcludedForAWhile() {
        bench.join("bad", 1);
        bench.join("good", 1);
        bench.command("a", Bench.open("a", Policy.plain(2)));
        bench.submit("a", 0, stage(0, 50));
        while (!bench.running.isEmpty()) {
            Task task = bench.running.get(0);
            if (task.executor().equals("bad")) {
                bench.fail(task);
            } else {
                bench.finish(task, SLOW);
            }
        }

        assertThat(bench.said(Reply.JobEnded.class)).containsExactly(new Reply.JobEnded(0, null));
        assertThat(bench.launched)
                .filteredOn(task -> task.executor().equals("bad"))
                .hasSizeBetween(3, 5);

        bench.tick(31, blockServer("b1"), alive("bad"), alive("good"));
        bench.submit("a", 1, stage(1, 2));
        assertThat(bench.running).extracting(Task::executor).contains("bad");
    }

    @Test
    void aRetryWaitsOnlyALittleForAnotherExecutorUnlessItIsTheLast() {
        bench.join("e1", 1);
        bench.join("e2", 1);
        bench.command("a", Bench.open("a"));
        bench.submit("a", 0, stage(0, 2));
        bench.fail(bench.runningOn("e1"));
        assertThat(bench.running).hasSize(1);
        bench.tick(4, blockServer("b1"), alive("e1"), alive("e2"));
        bench.fail(bench.runningOn("e1"));
        bench.tick(100, blockServer("b1"), alive("e1"), alive("e2"));
        bench.finishAll();

        assertThat(bench.launched)
                .filteredOn(task -> task.partition() == 0)
                .extracting(Task::executor)
                .containsExactly("e1", "e1", "e2");
    }

    @Test
    void aTaskThatFailsEverywhereExcludesNobody() {
        bench.join("e1", 1);
        bench.join("e2", 1);
        bench.command("a", Bench.open("a"));
        for (int job = 0; job < 3; job++) {
            bench.submit("a", job, stage(job, 1));
            while (!bench.running.isEmpty()) {
                bench.fail(bench.running.get(0));
            }
        }
        bench.submit("a", 3, stage(3, 2));

        assertThat(bench.said(Reply.JobEnded.class))
                .hasSize(3)
                .allMatch(ended -> ended.failure().message().contains("failed 3 times"));
        assertThat(bench.running).hasSize(2);
    }

    @Test
    void aTaskThatKillsExecutorsFailsItsOwnJobAndNoOther() {
        bench.join("e1", 2);
        for (String application : List.of("bystander", "killer")) {
            bench.command(application, Bench.open(application, Policy.plain(1)));
            bench.submit(application, application.length(), stage(0, 1));
        }
        bench.crash("e1", 2, 2);
        assertThat(bench.running).hasSize(2);
        bench.crash("e1", 3, 2);
        assertThat(bench.running).extracting(Task::application).containsExactly("bystander");
        bench.finishOldest(1, SLOW);
        bench.crash("e1", 4, 2);

        assertThat(bench.said(Event.JobEnded.class))
                .extracting(Event.JobEnded::application, end -> end.failure() != null)
                .containsExactly(tuple("bystander", false), tuple("killer", true));
        assertThat(bench.said(Reply.JobEnded.class).get(1).failure().message())
                .contains("3 executors died", "host-of-e1", "ran nothing else");
    }

    @Test
    void aTaskWhoseHelperThreadExitsIsNotRetriedForEver() {
        bench.command("a", Bench.open("a"));
        bench.submit("a", 0, stage(0, 1));
        for (String executor : List.of("e1", "e2", "e3", "e4")) {
            bench.join(executor, 1);
            bench.send(new Input.ExecutorExiting(executor, "Job.java:7"));
        }

        assertThat(bench.launched).hasSize(3);
        assertThat(bench.said(Reply.JobEnded.class).get(0).failure().message())
                .contains("3 executors died", "System.exit at Job.java:7");
    }

    @Test
    void aTaskThatRanOutOfMemoryAmongOthersGetsAnEmptyExecutorWhileTheRestWork() {
        bench.join("e1", 2);
        bench.join("e2", 2);
        bench.command("a", Bench.open("a", Policy.plain(1)));
        bench.submit("a", 0, stage(0, 1));
        Task victim = bench.running.get(0);
        bench.command("b", Bench.open("b"));
        bench.submit("b", 0, stage(0, 100));

        bench.report(victim, new Outcome.Crowded(), SLOW);
        bench.finish(bench.runningOn("e1"), SLOW);
        bench.finish(bench.runningOn("e2"), SLOW);

        assertThat(bench.running)
                .extracting(task -> task.application() + "@" + task.executor())
                .containsExactlyInAnyOrder("a@e1", "b@e2", "b@e2");
        assertThat(bench.said(Reply.JobEnded.class)).isEmpty();
    }

    @Test
    void aRestartAtTheSameAddressEndsTheWaitForTheOldProcess() {
        bench.join("e1", 1);
        bench.command("a", Bench.open("a"));
        bench.submit("a", 0, stage(0, 1));
        bench.tick(2, blockServer("b1"));
        bench.send(new Input.ExecutorJoined("e2", 1, "host-of-e1", List.of(), 1, 0, 0));

        assertThat(bench.launched).extracting(Task::executor).containsExactly("e1", "e2");
    }

    @Test
    void aStragglerGetsASecondAttemptElsewhereAndTheFirstToEndWins() {
        Task slow = runUntilOneStraggles();
        Task second = bench.running.get(1);
        bench.finish(second, SLOW);
        bench.finish(slow, SLOW);

        assertThat(second.executor()).isNotEqualTo(slow.executor());
        assertThat(bench.said(Order.Kill.class)).containsExactly(new Order.Kill(slow.attempt()));
        assertThat(bench.said(Reply.TaskResult.class)).hasSize(4);
        assertThat(bench.said(Reply.JobEnded.class)).containsExactly(new Reply.JobEnded(0, null));
    }

    @Test
    void ofTwoAttemptsOnlyTheFirstToAskCommits() {
        runUntilOneStraggles();
        bench.running.forEach(task -> bench.send(new Input.CommitAsked(task.executor(), task.attempt())));
        Task first = bench.running.get(0);
        bench.finishAll();

        assertThat(bench.said(Order.CommitGranted.class)).containsExactly(new Order.CommitGranted(first.attempt()));
        assertThat(bench.said(Reply.JobEnded.class)).containsExactly(new Reply.JobEnded(0, null));
    }

    private Task runUntilOneStraggles() {
        bench.join("e1", 2);
        bench.join("e2", 2);
        bench.command(
                "a",
                Bench.open(
                        "a",
                        new Policy(3, Pool.DEFAULT, Integer.MAX_VALUE, null, new Policy.Speculation(75, 300, 100))));
        bench.submit("a", 0, stage(0, 4));
        bench.finishOldest(3, SLOW);
        bench.tick(4, blockServer("b1"), alive("e1"), alive("e2"));
        assertThat(bench.running).hasSize(1);
        bench.tick(3, blockServer("b1"), alive("e1"), alive("e2"));
        assertThat(bench.running).extracting(Task::partition).containsExactly(3, 3);
        return bench.running.get(0);
    }
}

package dev.iskra.scheduling;

import static dev.iskra.scheduling.Bench.SLOW;
import static dev.iskra.scheduling.Bench.alive;
import static dev.iskra.scheduling.Bench.blockServer;
import static dev.iskra.scheduling.Bench.stage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.BlockServer;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.scheduling.Bench.Task;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Workers that drain, drivers that vanish and jars that fall out of use. */
class LeavingTest {
    private static final Input GATEWAY = new Input.GatewayHeartbeat(List.of());

    private final Bench bench = new Bench();

    @BeforeEach
    void openAnApplication() {
        bench.join("e1", 1);
        bench.command("a", Bench.open("a"));
    }

    @Test
    void aDrainingExecutorEndsItsTasksAndGetsNoMore() {
        bench.submit("a", 0, stage(0, 3));
        assertThat(bench.send(new Input.Draining("e1"))).isEmpty();
        bench.finishAll();

        assertThat(bench.launched).hasSize(1);
        assertThat(bench.send(new Input.Draining("e1")))
                .containsExactly(new Output.ToWorker("e1", new Order.Drained()));
    }

    @Test
    void aDrainedBlockServersOutputIsReadFromItsSuccessor() {
        bench.command("a", new Command.DefineStage(stage(0, 2)));
        bench.submit("a", 0, stage(1, 1, 0));
        assertThat(bench.send(new Input.Draining("b1"))).isEmpty();
        bench.finishAll();
        assertThat(bench.send(new Input.Draining("b1")))
                .containsExactly(new Output.ToWorker("b1", new Order.Drained()));
        bench.send(new Input.HandedOver("b1"));
        bench.send(new Input.BlockServerLeft("b1"));
        bench.send(blockServer("b2"));
        bench.finishAll();

        assertThat(bench.launched)
                .extracting(task -> task.stage() + "." + task.partition() + "@" + task.server())
                .containsExactly("0.0@b1", "0.1@b2", "1.0@b2");
        assertThat(bench.scheduler.roster().handedOver()).containsExactly(new BlockServer("b1", "url-of-b2"));
        bench.command("a", new Command.Close());
        assertThat(bench.scheduler.roster().handedOver()).isEmpty();
    }

    @Test
    void theCleanupsOfAVanishedDriverRunAfterItsTasksAreKilled() {
        bench.command("a", new Command.LeaveCleanup(1, stage(7, 1)));
        bench.command("a", new Command.LeaveCleanup(2, stage(8, 1)));
        bench.command("a", new Command.LeaveCleanup(1, null));
        bench.submit("a", 0, stage(0, 1));
        bench.tick(31, GATEWAY, blockServer("b1"), alive("e1"));
        assertThat(bench.said(Order.Kill.class)).hasSize(1);
        assertThat(bench.said(Reply.Closed.class)).hasSize(1);
        bench.report(bench.running.get(0), new Outcome.Killed(), SLOW);

        bench.tick(10, GATEWAY, blockServer("b1"), alive("e1"));
        assertThat(bench.running).extracting(Task::stage).containsExactly(8);
        assertThat(bench.said(Event.ApplicationEnded.class)).isEmpty();
        bench.report(bench.running.get(0), new Outcome.Returned(Bench.NOTHING), SLOW);
        bench.tick(1, GATEWAY);
        assertThat(bench.said(Event.ApplicationEnded.class)).hasSize(1);
    }

    @Test
    void cancellingAStageEndsEveryJobThatWaitsForIt() {
        bench.command("a", new Command.DefineStage(stage(0, 2)));
        bench.submit("a", 0, stage(1, 1, 0));
        bench.submit("a", 1, stage(2, 1, 0));
        bench.submit("a", 2, stage(3, 1));
        bench.command("a", new Command.CancelStage(0, "enough"));

        assertThat(bench.said(Reply.JobEnded.class))
                .extracting(Reply.JobEnded::job)
                .containsExactly(0, 1);
    }

    @Test
    void onlyTheOldestUnusedJarsAreDropped() {
        bench.command("keeper", open("keeper", "jar0"));
        for (int i = 0; i < 103; i++) {
            bench.command("app" + i, open("app" + i, "jar" + i));
            bench.command("app" + i, new Command.Close());
        }
        bench.tick(1);

        assertThat(bench.said(Order.DropJar.class))
                .extracting(Order.DropJar::hash)
                .containsExactly("jar1", "jar2");
    }

    private static Command open(String id, String jar) {
        return new Command.Open(
                new ApplicationSpec(id, "name", "user", List.of(jar), Map.of(), Policy.plain(3)), Surroundings.NONE);
    }
}

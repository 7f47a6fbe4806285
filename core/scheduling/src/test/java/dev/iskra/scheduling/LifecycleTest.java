package dev.iskra.scheduling;

import static dev.iskra.scheduling.Bench.SLOW;
import static dev.iskra.scheduling.Bench.stage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Command;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.scheduling.Bench.Task;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LifecycleTest {
    private static final Input GATEWAY = new Input.GatewayHeartbeat(List.of());

    private final Bench bench = new Bench();

    @Test
    void repeatsHaveNoEffect() {
        Input joined = new Input.ExecutorJoined("e1", 1, "host", List.of(), 1, 0, 0);
        bench.send(joined);
        List<Input> inputs = List.of(
                joined,
                Bench.blockServer("b1"),
                bench.command("a", Bench.open("a")),
                bench.command("a", new Command.DefineStage(stage(0, 1))),
                bench.submit("a", 0, stage(1, 3, 0)),
                bench.finish(bench.running.get(0), SLOW),
                bench.finish(bench.running.get(0), SLOW),
                bench.report(bench.running.get(0), new Outcome.Failed(Failure.of("boom"), true), SLOW));
        byte[] before = state();

        inputs.forEach(input -> assertThat(bench.send(input)).isEmpty());

        assertThat(state()).isEqualTo(before);
    }

    @Test
    void repeatsDoNotReviveAClosedApplication() {
        bench.join("e1", 1);
        List<Input> commands = List.of(bench.command("a", Bench.open("a")), bench.submit("a", 0, stage(0, 1)));
        bench.finishAll();
        bench.command("a", new Command.Close());

        commands.forEach(bench::send);

        assertThat(bench.launched).hasSize(1);
        assertThat(bench.said(Event.ApplicationStarted.class)).hasSize(1);
        assertThat(bench.scheduler.roster().applications()).isZero();
    }

    @Test
    void aRepeatDoesNotReviveAnExecutorThatLeft() {
        bench.join("e1", 1);
        bench.send(new Input.ExecutorLeft("e1"));

        bench.join("e1", 1);

        assertThat(bench.scheduler.roster().executors()).isEmpty();
    }

    @Test
    void aLeaseLapsesOnlyWhileAGatewayIsSeen() {
        bench.command("a", Bench.open("a"));

        bench.tick(100);
        bench.tick(30, GATEWAY, Bench.blockServer("b1"));
        assertThat(bench.said(Reply.Closed.class)).isEmpty();

        bench.tick(1, GATEWAY);
        assertThat(bench.said(Reply.Closed.class))
                .containsExactly(new Reply.Closed("The driver was silent for 30 seconds."));
        assertThat(bench.said(Order.CloseApplication.class)).containsExactly(new Order.CloseApplication("a"));
    }

    @Test
    void aDriverThatCallsKeepsItsLease() {
        bench.command("a", Bench.open("a"));

        bench.tick(100, new Input.GatewayHeartbeat(List.of("a")));

        assertThat(bench.scheduler.roster().applications()).isOne();
    }

    @Test
    void aBadCommandClosesOnlyItsApplication() {
        List<Command> bad = List.of(
                new Command.DefineStage(stage(7, 1, 99)),
                new Command.DefineStage(stage(0, 5)),
                new Command.SubmitJob(0, stage(7, 1), 0, 1, Map.of(), false),
                new Command.SubmitJob(1, stage(7, 1), 0, 2, Map.of(), false),
                new Command.SubmitJob(1, stage(7, 1), -1, 1, Map.of(), false),
                new Command.SubmitJob(1, stage(7, 1, 1), 0, 1, Map.of(), false),
                new Command.Release(new int[] {0}, new int[0]));
        bench.join("e1", 100);
        bench.command("good", Bench.open("good"));
        bench.submit("good", 9, stage(1, 2));

        for (int i = 0; i < bad.size(); i++) {
            String application = "bad" + i;
            bench.command(application, Bench.open(application));
            bench.command(application, new Command.DefineStage(stage(0, 1)));
            bench.submit(application, 0, stage(1, 1, 0));
            bench.command(application, bad.get(i));
        }
        bench.finishAll();

        assertThat(bench.said(Event.ApplicationEnded.class))
                .hasSameSizeAs(bad)
                .allMatch(ended ->
                        ended.application().startsWith("bad") && ended.reason().contains("could not apply"));
        assertThat(bench.said(Reply.JobEnded.class)).contains(new Reply.JobEnded(9, null));
        assertThat(bench.scheduler.roster().executors().get(0).tasks()).isZero();
    }

    @Test
    void aCancelledTaskHoldsItsSlotUntilItStops() {
        bench.join("e1", 1);
        bench.command("a", Bench.open("a"));
        bench.submit("a", 0, stage(0, 1));
        bench.submit("a", 1, stage(1, 1));

        bench.command("a", new Command.CancelJob(0, "enough"));
        assertThat(bench.running).extracting(Task::stage).containsExactly(0);
        bench.report(bench.running.get(0), new Outcome.Killed(), SLOW);

        assertThat(bench.running).extracting(Task::stage).containsExactly(1);
        assertThat(bench.said(Reply.JobEnded.class))
                .containsExactly(new Reply.JobEnded(0, Failure.of("Job 0 cancelled: enough")));
    }

    @Test
    void listenersDoNotSeeInternalJobsAndEmptyJobsEndAtOnce() {
        bench.command("a", Bench.open("a"));

        bench.submit("a", -1, stage(0, 0));

        assertThat(bench.said(Reply.JobEnded.class)).containsExactly(new Reply.JobEnded(-1, null));
        assertThat(bench.said(Event.class)).hasExactlyElementsOfTypes(Event.ApplicationStarted.class);
    }

    private byte[] state() {
        return Wire.encode(Snapshot.class, bench.scheduler.snapshot());
    }
}

package dev.iskra.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Command;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Order;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Output;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.batches.Batch;
import dev.iskra.protocol.batches.BatchAnswer;
import dev.iskra.protocol.batches.BatchCall;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.protocol.batches.Ticket;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.wire.Wire;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BatchesTest {
    private static final BatchSpec SPEC = new BatchSpec(
            new BatchSpec.Resource("a.jar", null, "a", true),
            null,
            List.of(),
            Map.of(),
            Map.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            1);

    private final Bench bench = new Bench();
    private int folders;

    @Test
    void driversStartInOrderAsSlotsFallFree() {
        join("e1", 1, 2);
        for (int i = 0; i < 5; i++) {
            submit(null, "same", 1);
        }
        assertThat(started()).containsExactly("1/1", "2/1");
        assertThat(find(5).position()).isEqualTo(3);
        exit(2, 1, 0);
        assertThat(started()).containsExactly("1/1", "2/1", "3/1");
        assertThat(find(2).state()).isEqualTo(Batch.State.SUCCESS);
        assertThat(search(true)).containsExactly("5@2", "4@1", "3@null", "2@null", "1@null");
        assertThat(search(false)).containsExactly("1@null", "2@null", "3@null", "4@1", "5@2");
    }

    @Test
    void aKeyMakesOneBatchAndRepeatsItsOutcome() {
        join("e1", 1, 1);
        assertThat(((BatchAnswer.Found) submit("k", "one", 1)).fresh()).isTrue();
        exit(1, 1, 0);
        assertThat(((BatchAnswer.Found) submit("k", "one", 1)).fresh()).isFalse();
        assertThat(((BatchAnswer.Refused) submit("k", "other", 1)).reason()).isEqualTo(BatchAnswer.Reason.KEY_TAKEN);
        assertThat(started()).containsExactly("1/1");
        assertThat(bench.said(BatchEvent.BatchEnded.class))
                .hasSize(2)
                .allMatch(event -> event.key().equals("k"));
    }

    @Test
    void aFailureIsTriedAgainAfterAPauseAndALateReportChangesNothing() {
        join("e1", 1, 1);
        submit(null, "", 2);
        exit(1, 1, 3);
        assertThat(find(1).state()).isEqualTo(Batch.State.QUEUED);
        bench.tick(1, Bench.alive("e1"));
        exit(1, 1, 0);
        assertThat(find(1).state()).isEqualTo(Batch.State.RUNNING);
        exit(1, 2, 4);
        assertThat(find(1))
                .extracting(Batch::state, Batch::exitCode, Batch::attempt)
                .containsExactly(Batch.State.FAILED, 4, 2);
    }

    @Test
    void aLostDriverFailsItsBatchAndItsApplicationsGetNoTasks() {
        join("e1", 1, 1);
        submit(null, "", 1);
        bench.command("first", openedBy("first", "1/1"));
        join("e1", 2, 1);
        bench.command("late", openedBy("late", "1/1"));
        assertThat(find(1).failure()).contains("lost with its executor");
        assertThat(find(1).applications()).containsExactly("first");
        assertThat(bench.scheduler.roster().applications()).isZero();
    }

    @Test
    void anExecutorThatHasDiedCostsNoAttempt() {
        join("e1", 1, 1);
        bench.dead.add("e1");
        submit(null, "", 1);
        join("e2", 1, 1);
        bench.tick(Cluster.SILENT_TICKS_UNTIL_LOST + 1, Bench.alive("e2"));
        bench.send(new Input.DriverAccepted("e1", 1));
        assertThat(started()).containsExactly("1/1");
        assertThat(find(1).executor()).isEqualTo("e2");
    }

    @Test
    void theNextAttemptWaitsForTheCleanupsOfTheLast() {
        join("e1", 1, 1);
        submit(null, "", 2);
        bench.command("app", openedBy("app", "1/1"));
        bench.command("app", new Command.LeaveCleanup(1, Bench.stage(9, 1)));
        exit(1, 1, 1);
        bench.tick(5, Bench.alive("e1"), Bench.blockServer("b1"), new Input.GatewayHeartbeat(List.of()));
        assertThat(started()).containsExactly("1/1");
        bench.report(bench.runningOn("e1"), new Outcome.Returned(Bench.NOTHING), Bench.SLOW);
        bench.tick(1, Bench.alive("e1"), new Input.GatewayHeartbeat(List.of()));
        assertThat(started()).containsExactly("1/1", "1/2");
    }

    @Test
    void aKillCountsOnlyIfItStoppedTheDriver() {
        join("e1", 1, 2);
        for (int id = 1; id <= 3; id++) {
            submit(null, "", 5);
        }
        for (int id = 3; id >= 1; id--) {
            call(new BatchCall.Kill(id, "why", false));
        }
        assertThat(find(1).state()).isEqualTo(Batch.State.RUNNING);
        bench.send(new Input.DriverEnded(1, 1, 143, "stopped", true));
        exit(2, 1, 0);
        assertThat(List.of(find(1).state(), find(2).state(), find(3).state()))
                .containsExactly(Batch.State.KILLED, Batch.State.SUCCESS, Batch.State.KILLED);
        assertThat(started()).containsExactly("1/1", "2/1");
    }

    @Test
    void aDeadlineCountsTheTimeInTheQueue() {
        call(new BatchCall.Submit(new Ticket("f", "n", "o", null, "", 1, 10), SPEC, "{}", false, 10));
        bench.scheduler.step(List.of(new Input.Tick()), 9_999);
        assertThat(find(1).state()).isEqualTo(Batch.State.QUEUED);
        bench.scheduler.step(List.of(new Input.Tick()), 10_000);
        assertThat(find(1).failure()).contains("deadline");
    }

    @Test
    void drainingWaitsForDriversAndTakesNoNewOnes() {
        join("e1", 1, 2);
        submit(null, "", 1);
        bench.send(new Input.Draining("e1"));
        submit(null, "", 1);
        assertThat(bench.said(Order.Drained.class)).isEmpty();
        exit(1, 1, 0);
        bench.send(new Input.Draining("e1"));
        assertThat(bench.said(Order.Drained.class)).hasSize(1);
        assertThat(started()).containsExactly("1/1");
    }

    @Test
    void theQueueAndTheHistoryAreBounded() {
        for (int i = 0; i <= BatchLedger.MAX_ENDED; i++) {
            submit("k" + i, "", 1);
            call(new BatchCall.Kill(i + 1, "why", false));
        }
        assertThat(call(new BatchCall.Find(1))).isInstanceOf(BatchAnswer.Unknown.class);
        assertThat(call(new BatchCall.Claim(List.of("f1", "f2"))))
                .isEqualTo(new BatchAnswer.Claimed(List.of(), List.of("f2")));
        for (int i = 0; i < 10; i++) {
            submit(null, "", 1);
        }
        assertThat(((BatchAnswer.Refused) submit(null, "", 1)).reason()).isEqualTo(BatchAnswer.Reason.QUEUE_FULL);
    }

    @Test
    void aRestoredSchedulerGoesOnLikeTheOriginal() {
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            Scheduler original = new Scheduler();
            Scheduler restored = new Scheduler();
            for (int time = 0; time < 100; time++) {
                int batch = 1 + random.nextInt(1 + time / 4);
                List<Input> inputs = List.of(
                        switch (random.nextInt(12)) {
                            case 0 ->
                                new Input.ExecutorJoined(
                                        "e" + random.nextInt(2), time, "host" + time, List.of(), 1, 2, 0);
                            case 1, 2 ->
                                new Input.FromGateway(
                                        "c",
                                        new BatchCall.Submit(
                                                new Ticket(
                                                        "f" + time,
                                                        "n",
                                                        "o",
                                                        "k" + random.nextInt(30),
                                                        "",
                                                        2,
                                                        random.nextInt(50)),
                                                SPEC,
                                                "{}",
                                                false,
                                                8));
                            case 3 ->
                                new Input.FromGateway("c", new BatchCall.Kill(batch, "why", random.nextBoolean()));
                            case 4 -> new Input.Tick();
                            case 5, 6, 7, 8 -> new Input.DriverAccepted("e" + random.nextInt(2), batch);
                            default ->
                                new Input.DriverEnded(
                                        batch,
                                        1 + random.nextInt(2),
                                        1,
                                        random.nextBoolean() ? null : "boom",
                                        random.nextBoolean());
                        });
                assertThat(restored.step(inputs, time * 1000L))
                        .as("seed %d", seed)
                        .isEqualTo(original.step(inputs, time * 1000L));
                restored = Scheduler.restore(
                        Wire.decode(Snapshot.class, Wire.encode(Snapshot.class, restored.snapshot())));
            }
        }
    }

    private void join(String executor, int epoch, int drivers) {
        bench.send(new Input.ExecutorJoined(executor, epoch, executor, List.of(), 1, drivers, 0));
    }

    private static Command openedBy(String application, String attempt) {
        return new Command.Open(
                new ApplicationSpec(
                        application, "name", "user", List.of(), Map.of(BatchSpec.ATTEMPT, attempt), Policy.plain(1)),
                Surroundings.NONE);
    }

    private BatchAnswer submit(String key, String fingerprint, int attempts) {
        return call(new BatchCall.Submit(
                new Ticket("f" + ++folders, "name", "owner", key, fingerprint, attempts, 0), SPEC, "{}", false, 10));
    }

    private void exit(int batch, int attempt, int code) {
        bench.send(new Input.DriverEnded(batch, attempt, code, code == 0 ? null : "boom", false));
    }

    private Batch find(int id) {
        return ((BatchAnswer.Found) call(new BatchCall.Find(id))).batch();
    }

    private List<String> started() {
        return bench.said(Order.StartDriver.class).stream()
                .map(order -> order.batch() + "/" + order.attempt())
                .toList();
    }

    private List<String> search(boolean newestFirst) {
        return answers(new BatchCall.Search(List.of(), null, null, null, Integer.MAX_VALUE, true, newestFirst, 0, 100))
                .filter(BatchAnswer.Match.class::isInstance)
                .map(match -> ((BatchAnswer.Match) match).batch())
                .map(batch -> batch.id() + "@" + batch.position())
                .toList();
    }

    private BatchAnswer call(BatchCall call) {
        return answers(call).findFirst().orElseThrow();
    }

    private Stream<BatchAnswer> answers(BatchCall call) {
        return bench.send(new Input.FromGateway("caller", call)).stream()
                .filter(output ->
                        output instanceof Output.ToCaller to && to.caller().equals("caller"))
                .map(output -> ((Output.ToCaller) output).answer());
    }
}

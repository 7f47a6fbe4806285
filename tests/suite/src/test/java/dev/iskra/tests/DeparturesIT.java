package dev.iskra.tests;

import static dev.iskra.tests.Rig.eventually;
import static dev.iskra.tests.Rig.pidIn;
import static dev.iskra.tests.Rig.signal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Running;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What it costs when a process dies, drains or joins in mid-job. */
@Tag("full")
class DeparturesIT {
    private static final Map<String, String> NO_RETRY = Map.of("spark.task.maxFailures", "1");

    private static Rig rig;

    @BeforeAll
    static void start() throws Exception {
        rig = new Rig("departures", 3, "--schedulers=2");
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @AfterEach
    void recover() {
        rig.awaitWhole();
    }

    @ParameterizedTest
    @ValueSource(strings = {"randomKeys", "repartitionAfterAShuffle"})
    void aLostExecutorCostsOnlyItsRunningTask(String scene) throws Exception {
        try (Rig.Play job = rig.play("Victims." + scene, NO_RETRY)) {
            long victim = pidIn(job.awaitSignals("paused", 3).get(0));
            signal("KILL", victim);

            assertThat(job.resume().answer()).isEqualTo("[10000, 10000]");
            assertThat(job.signals("paused")).hasSize(5 + 1);
            assertThat(job.signals("map")).hasSize(scene.equals("randomKeys") ? 6 : 0);
        }
    }

    @Test
    void lostOutputThatComesOutDifferentlyFailsTheJob() throws Exception {
        try (Rig.Play job = rig.play("Victims.randomKeys")) {
            job.awaitSignals("paused", 3);
            rig.killAndAwaitSuccessor("block-1", "KILL");

            assertThat(job.resume().answer())
                    .contains("partitionBy at Victims.java", "came out differently", "checkpoint()");
        }
    }

    @Test
    void resultsOnALostBlockServerAreComputedAgainAndCountedOnce() throws Exception {
        try (Rig.Play job = rig.play("Victims.largeResults")) {
            job.awaitSignals("result", 3);
            eventually(
                    () -> rig.view.api("platform").findValues("tasks").stream().allMatch(tasks -> tasks.asInt() == 0));
            Thread.sleep(1500); // The roster is up to a second old.
            rig.killAndAwaitSuccessor("block-1", "KILL");

            assertThat(job.resume().answer()).isEqualTo("[3, 3]");
            assertThat(job.signals("result")).hasSizeGreaterThan(3);
        }
    }

    @Test
    void aStandbySchedulerTakesOverWithinTenSecondsAndRerunsNothing() throws Exception {
        try (Rig.Play job = rig.play("Victims.pulse", NO_RETRY)) {
            job.awaitSignals("job", 10);
            signal("KILL", rig.view.pidOf(rig.leader()));
            job.awaitSignals("job", job.signals("job").size() + 10);
            long pauseMillis = Long.parseLong(job.resume().answer());
            System.out.println("The longest job took " + pauseMillis + " ms");

            assertThat(pauseMillis).isLessThan(10_000);
            assertThat(job.signals("job"))
                    .map(attempt -> attempt.substring(0, attempt.indexOf('-')))
                    .doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"executor-1", "block-1"})
    void sigtermRunsNoTaskTwice(String process) throws Exception {
        try (Rig.Play job = rig.play("Victims.randomKeys", NO_RETRY)) {
            job.awaitSignals("paused", 3);
            long pid = rig.view.pidOf(process);
            signal("TERM", pid);
            Thread.sleep(2000);
            assertThat(rig.view.pidOf(process)).as("it waits for the tasks").isEqualTo(pid);

            assertThat(job.resume().answer()).isEqualTo("[10000, 10000]");
            assertThat(job.signals("map")).hasSize(6);
            assertThat(job.signals("paused")).hasSize(5);
            eventually(() -> rig.view.pidOf(process) != pid);
        }
    }

    @Test
    void executorsJoinAndLeaveInMidJob() throws Exception {
        try (Rig.Play job = rig.play("Victims.sixTasks", NO_RETRY)) {
            job.awaitSignals("paused", 3);
            eventually(() -> rig.view.metric(rig.leader(), "iskra_scheduler_backlog") == 3);
            rig.iskra.command("scale", "4").await(Rig.PATIENCE).requireSuccess();
            assertThat(job.awaitSignals("paused", 4)).map(Rig::pidIn).contains(rig.view.pidOf("executor-4"));

            try (Running shrinking = rig.iskra.command("scale", "3")) {
                eventually(() ->
                        rig.view.api("platform").findValues("draining").stream().anyMatch(JsonNode::asBoolean));
                assertThat(job.resume().answer()).isEqualTo("6");
                assertThat(shrinking.await(Rig.PATIENCE).requireSuccess().output())
                        .contains("3 executors");
            }
            assertThat(job.signals("paused")).hasSize(6);
        }
    }

    @Test
    void aStragglerIsOvertakenAndSavedOnce() throws Exception {
        try (Rig.Play job = rig.play("Culprits.straggler", Map.of("spark.speculation", "true"))) {
            assertThat(job.answer()).isEqualTo("[10, 10]");
        }
    }

    @Test
    void anExecutorOnWhichEverythingFailsIsAvoided() throws Exception {
        try (Rig.Play job = rig.play("Culprits.oneBadExecutor", Map.of("spark.task.maxFailures", "2"))) {
            assertThat(job.answer()).isEqualTo("60");
            assertThat(job.signals("failed")).hasSizeBetween(3, 12);
        }
    }

    @Test
    void aJobThatWaitsSaysWhy() throws Exception {
        try (Rig.Play job = rig.play("Victims.pulse")) {
            job.awaitSignals("job", 1);
            rig.iskra.command("scale", "0").await(Rig.PATIENCE).requireSuccess();
            Thread.sleep(4000);
            rig.iskra.command("scale", "3").await(Rig.PATIENCE).requireSuccess();

            assertThat(job.resume().finish().errors())
                    .containsPattern(
                            "Job \\d+ waits: (the platform has no executor|all of the platform's executors are draining)");
        }
    }

    /** A shell starts its background jobs deaf to SIGINT, so SIGTERM stands in for Ctrl-C. The JVM treats them alike. */
    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void aDriverThatGoesInMidSaveLeavesNothing(String signal) throws Exception {
        try (Rig.Play job = rig.play("Victims.pausedSave")) {
            job.awaitSignals("paused", 2);
            assertThat(job.folder().resolve("target")).isNotEmptyDirectory();
            signal(signal, job.process().pid());

            eventually(() -> rig.view.api("platform").get("applications").asInt() == 0
                    && job.folder().resolve("target").toFile().list().length == 0);
            eventually(
                    () -> rig.view.api("platform").findValues("tasks").stream().allMatch(tasks -> tasks.asInt() == 0));
        }
    }
}

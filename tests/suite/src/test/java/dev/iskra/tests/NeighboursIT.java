package dev.iskra.tests;

import static dev.iskra.tests.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Applications that share one executor with two slots, and do not suffer from each other. */
@Tag("full")
class NeighboursIT {
    private static final Map<String, String> NO_RETRY = Map.of("spark.task.maxFailures", "1");

    @TempDir
    static Path folder;

    private static Rig rig;

    @BeforeAll
    static void start() throws Exception {
        Path pools = Files.writeString(
                folder.resolve("pools.xml"),
                "<allocations><pool name='line'><schedulingMode>FIFO</schedulingMode></pool></allocations>");
        rig = new Rig("neighbours", 1, "--cores=2", "--pools=" + pools);
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @AfterEach
    void recover() {
        rig.awaitWhole();
    }

    @Test
    void aSmallJobDoesNotWaitForAnothersTasks() throws Exception {
        try (Rig.Play large = rig.play("Victims.sixTasks")) {
            large.awaitSignals("paused", 2);
            try (Rig.Play small = rig.play("Victims.wordCountAndSave")) {
                assertThat(small.answer()).isEqualTo("{be=2000, not=1000, or=1000, to=2000}");
            }

            assertThat(large.signals("paused")).hasSize(2);
            assertThat(large.resume().answer()).isEqualTo("6");
        }
    }

    @Test
    void aFifoQueueMakesTheSecondApplicationWait() throws Exception {
        Map<String, String> queued = Map.of("spark.yarn.queue", "line");
        try (Rig.Play first = rig.play("Victims.sixTasks", queued)) {
            first.awaitSignals("paused", 2);
            try (Rig.Play second = rig.play("Victims.oneTask", queued).resume()) {
                eventually(() -> rig.view.api("platform").get("backlog").asInt() == 5);
                assertThat(second.signals("paused")).isEmpty();
                assertThat(List.of(first.resume().answer(), second.answer())).containsExactly("6", "1");
            }
        }
    }

    @Test
    void aCapLeavesASlotFree() throws Exception {
        try (Rig.Play capped = rig.play("Victims.sixTasks", Map.of("spark.cores.max", "1"))) {
            capped.awaitSignals("paused", 1);
            Thread.sleep(1000);

            assertThat(capped.signals("paused")).hasSize(1);
            assertThat(capped.resume().answer()).isEqualTo("6");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit", "exitPastAnEndlessHook"})
    void aTaskThatExitsFailsItsOwnJobOnly(String scene) throws Exception {
        try (Rig.Play bystander = rig.play("Victims.oneTask", NO_RETRY)) {
            bystander.awaitSignals("paused", 1);
            try (Rig.Play culprit = rig.play("Culprits." + scene)) {
                assertThat(culprit.answer()).contains("called System.exit", "Culprits.java");
            }

            bystander.awaitSignals("paused", 2);
            assertThat(bystander.resume().answer()).isEqualTo("1");
        }
    }

    @Test
    void anExitInAHelperThreadFailsItsJob() throws Exception {
        try (Rig.Play culprit = rig.play("Culprits.exitInAHelperThread")) {
            assertThat(culprit.answer()).contains("3 executors died", "called System.exit", "Culprits.java");
        }
    }

    @Test
    void aTaskThatHaltsTheJvmFailsItsOwnJobOnly() throws Exception {
        try (Rig.Play bystander = rig.play("Victims.oneTask", NO_RETRY)) {
            bystander.awaitSignals("paused", 1);
            try (Rig.Play culprit = rig.play("Culprits.halt")) {
                bystander.awaitSignals("paused", 2);
                assertThat(bystander.resume().answer()).isEqualTo("1");
                assertThat(culprit.answer()).contains("3 executors died", "ran nothing else");
            }
        }
    }

    @Test
    void aTaskThatTakesAllMemoryFailsItsOwnJobOnly() throws Exception {
        try (Rig.Play bystander = rig.play("Culprits.churn", NO_RETRY)) {
            bystander.awaitSignals("paused", 1);
            try (Rig.Play culprit = rig.play("Culprits.hog", NO_RETRY)) {
                Thread.sleep(4000);
                assertThat(bystander.resume().answer()).isEqualTo("done");
                assertThat(culprit.answer()).contains("OutOfMemoryError");
            }
        }
    }

    @Test
    void anExecutorThatCannotStopATaskRestartsOnceItsOtherTasksEnd() throws Exception {
        long pid = rig.view.pidOf("executor-1");
        try (Rig.Play bystander = rig.play("Victims.oneTask", NO_RETRY);
                Rig.Play culprit = rig.play("Culprits.unstoppable")) {
            bystander.awaitSignals("paused", 1);
            culprit.awaitSignals("paused", 1);
            assertThat(culprit.resume().answer()).isEqualTo("true");
            eventually(() -> rig.view.api("platform").findValue("draining").asBoolean());

            assertThat(bystander.resume().answer()).isEqualTo("1");
            assertThat(bystander.signals("paused")).hasSize(1);
            eventually(() -> rig.view.pidOf("executor-1") != pid);
        }
    }

    @Test
    void shufflesThatNothingReachesAreFreedWhileTheDriverRuns() throws Exception {
        try (Rig.Play job = rig.play("Culprits.litter")) {
            job.awaitSignals("littered", 1);

            eventually(
                    () -> rig.view.metric("block-1", "iskra_blocks_memory_bytes") + (double) rig.bytesIn("work/block-1")
                            < 1.5 * (1 << 30));
            assertThat(job.resume().answer()).isEqualTo("done");
        }
    }
}

package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.iskra.harness.Running;
import dev.iskra.tests.Engines.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A job's answer is right although a process that it was using dies. */
@Tag("full")
@ExtendWith(Engines.Shared.class)
class KilledProcessIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @ParameterizedTest
    @ValueSource(strings = {"executor-2", "block-1"})
    void jobSurvivesTheLossOf(String process, Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        Path signals = engines.newFolder();
        Path executorIsInMidJob = signals.resolve("waiting-" + view.pidOf("executor-2"));

        try (Running job = engines.start(Place.PLATFORM, "Interrupted", signals.toString())) {
            await().atMost(PATIENCE).until(() -> Files.exists(executorIsInMidJob) || !job.isAlive());
            ProcessHandle victim = ProcessHandle.of(view.pidOf(process)).orElseThrow();
            assertThat(victim.destroyForcibly()).isTrue();
            await().atMost(PATIENCE).until(() -> !victim.isAlive());
            Files.createFile(signals.resolve("resume"));

            assertThat(job.await(Engines.LIMIT).requireSuccess().output().strip())
                    .isEqualTo("100 4999950000");
        }
    }

    /** Later tests need the whole platform. */
    @AfterEach
    void awaitRestart(Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        await().atMost(PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .until(() -> view.status().exitCode() == 0
                        && view.api("platform").path("executors").size() == Engines.EXECUTORS);
    }
}

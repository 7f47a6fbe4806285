package dev.iskra.cli.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.cli.submit.MemorySize;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class SupervisionTest {
    @TempDir
    Path folder;

    private static PlatformOptions options(String... args) {
        PlatformOptions options = new PlatformOptions();
        new CommandLine(options)
                .registerConverter(MemorySize.class, MemorySize::parse)
                .parseArgs(args);
        return options;
    }

    @Test
    void aShapeReachesTheSupervisorUnchanged() {
        Shape shape = options("--executors=3", "--executor-memory=2g", "--kafka=broker:9092")
                .shape();
        assertThat(shape.port()).isEqualTo(7077);
        assertThat(options(shape.asOptions().toArray(String[]::new)).shape()).isEqualTo(shape);
    }

    @Test
    void refusesImpossibleOptions() {
        assertThatThrownBy(options("--executors=0")::shape).hasMessage("--executors must be from 1 to 64, not 0.");
        assertThatThrownBy(options("--cores=-1")::shape).hasMessageContaining("--cores");
        assertThatThrownBy(options("--port=70000")::shape).hasMessageContaining("--port");
        assertThatThrownBy(options("--kafka=broker")::shape).hasMessage("--kafka takes HOST:PORT, not 'broker'.");
    }

    @Test
    void refusesADataFolderThatItCannotOwn() throws IOException {
        assertThatThrownBy(new DataFolder(folder.resolve("a:b"))::prepare).hasMessageContaining("no colon");
        assertThatThrownBy(new DataFolder(folder.resolve("a,b"))::prepare).hasMessageContaining("or comma");
        Path shared = Files.setAttribute(Files.createDirectory(folder.resolve("shared")), "unix:mode", 01777);
        assertThatThrownBy(new DataFolder(shared)::prepare).hasMessageContaining("is shared between users");
    }

    @Test
    void sparesAProcessThatHasOnlyTheIdOfOurs() throws Exception {
        DataFolder data = new DataFolder(folder).prepare();
        Process stranger = new ProcessBuilder("sleep", "60").start();
        try {
            data.pids()
                    .write(
                            "executor-1",
                            new KnownProcess(
                                    stranger.pid(),
                                    KnownProcess.of(ProcessHandle.current().pid())
                                            .birth()));
            assertThat(Shutdown.ofFolder(data)).isFalse();
            assertThat(stranger.isAlive()).isTrue();

            data.pids().write("executor-1", KnownProcess.of(stranger.pid()));
            assertThat(Shutdown.ofFolder(data)).isTrue();
            assertThat(stranger.waitFor()).isEqualTo(143);
        } finally {
            stranger.destroyForcibly();
        }
    }

    @Test
    void killsAProcessThatWillNotStopAndItsChildren() throws Exception {
        Process stubborn = new ProcessBuilder("sh", "-c", "trap '' TERM; sleep 60 & echo $!; wait").start();
        KnownProcess child =
                KnownProcess.of(Long.parseLong(stubborn.inputReader().readLine()));
        assertThat(child.isAlive()).isTrue();
        Shutdown.stop(List.of(KnownProcess.of(stubborn.pid())), Duration.ofMillis(100));
        assertThat(stubborn.waitFor()).isEqualTo(137);
        assertThat(child.isAlive()).isFalse();
    }

    @Test
    void backsOffWhileAProcessDiesYoung() {
        Backoff backoff = new Backoff();
        assertThat(Stream.generate(() -> backoff.after(Duration.ofSeconds(1)).toMillis())
                        .limit(9))
                .containsExactly(250L, 500L, 1000L, 2000L, 4000L, 8000L, 16_000L, 30_000L, 30_000L);
        assertThat(backoff.after(Duration.ofMinutes(1))).isEqualTo(Duration.ofMillis(250));
    }

    @Test
    void aLogKeepsItsLatestTwoFiles() throws IOException {
        try (LogFile log = new LogFile(folder.resolve("a.log"), 4)) {
            for (char letter = 'a'; letter <= 'j'; letter++) {
                log.write(letter);
            }
        }
        assertThat(folder.resolve("a.log.1")).hasContent("efgh");
        assertThat(folder.resolve("a.log")).hasContent("ij");
    }

    @Test
    void findsTheCauseOfADeath() {
        assertThat(Cause.in("Caused by: x\nDescription:\n\nPort 1 was in use.\n\nAction:\n\nStop it.\n"))
                .isEqualTo("Port 1 was in use.");
        assertThat(Cause.in("a.BException: x\n\tat y\nCaused by: c.D: y\nCaused by: e.F: root\n\t... 3 more\n"))
                .isEqualTo("e.F: root");
        assertThat(Cause.in("started\njava.io.IOException: full\n\tat y\nstopping\n"))
                .isEqualTo("java.io.IOException: full");
        assertThat(Cause.in("Error occurred during initialization of VM\nToo small maximum heap\n"))
                .isEqualTo("Too small maximum heap");
        assertThat(Cause.in("")).isEqualTo("it printed nothing");
    }
}

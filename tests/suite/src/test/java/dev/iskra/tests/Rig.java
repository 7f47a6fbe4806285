package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Iskra;
import dev.iskra.harness.Platform;
import dev.iskra.harness.Running;
import dev.iskra.harness.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A platform of a test's own, whose processes it may stop and kill. */
final class Rig implements AutoCloseable {
    static final Duration PATIENCE = Duration.ofMinutes(2);

    final Iskra iskra;
    final PlatformView view;

    private final Path folder;
    private final Platform platform;

    /** A running {@code Scene} of tests/jobs, and the folder for its signals. */
    record Play(Running process, Path folder) implements AutoCloseable {
        /** The files that start with the prefix. */
        List<String> signals(String prefix) throws IOException {
            try (Stream<Path> files = Files.list(folder)) {
                return files.map(file -> file.getFileName().toString())
                        .filter(name -> name.startsWith(prefix))
                        .sorted()
                        .toList();
            }
        }

        List<String> awaitSignals(String prefix, int count) throws Exception {
            eventually(() -> signals(prefix).size() >= count || !process.isAlive());
            assertThat(signals(prefix))
                    .as(() -> "The signals of a driver that has ended: " + finishQuietly())
                    .hasSizeGreaterThanOrEqualTo(count);
            return signals(prefix);
        }

        Play resume() throws IOException {
            Files.writeString(folder.resolve("resume"), "");
            return this;
        }

        Finished finish() throws Exception {
            return process.await(PATIENCE).requireSuccess();
        }

        String answer() throws Exception {
            return finish().output().strip();
        }

        @Override
        public void close() throws IOException {
            process.close();
        }

        private Object finishQuietly() {
            try {
                return process.await(PATIENCE);
            } catch (IOException | InterruptedException e) {
                return e;
            }
        }
    }

    /** The folder, with the platform's logs, is kept after the run. */
    Rig(String name, int executors, String... options) throws Exception {
        this(name, executors, Map.of(), options);
    }

    Rig(String name, int executors, Map<String, String> environment, String... options) throws Exception {
        folder = Checkout.current().root().resolve("tests/suite/target/rigs/" + name);
        org.apache.hadoop.fs.FileUtil.fullyDelete(folder.toFile());
        iskra = new Iskra(Checkout.current(), DataFolders.in(folder), environment);
        platform = Platform.start(iskra, executors, 256, options);
        view = new PlatformView(platform);
    }

    static void eventually(Callable<Boolean> condition) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .until(condition);
    }

    /** Takes a name such as KILL. */
    static void signal(String signal, long pid) throws Exception {
        assertThat(new ProcessBuilder("bash", "-c", "kill -" + signal + " " + pid)
                        .start()
                        .waitFor())
                .as("kill -%s %d", signal, pid)
                .isZero();
    }

    /** The process that left a signal of an attempt. */
    static long pidIn(String attempt) {
        return Long.parseLong(attempt.substring(attempt.lastIndexOf('-') + 1));
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(folder.resolve("plays")), "play");
    }

    Play play(String scene) throws IOException {
        return play(scene, Map.of());
    }

    Play play(String scene, Map<String, String> settings) throws IOException {
        Path signals = newFolder();
        return new Play(
                submit(
                        Checkout.current().jar("tests/jobs"),
                        "dev.iskra.tests.jobs.Scene",
                        settings,
                        scene,
                        signals.toString()),
                signals);
    }

    Running submit(Path jar, String mainClass, Map<String, String> settings, String... arguments) throws IOException {
        return iskra.submit(new Submission(platform.master(), "256m", settings, jar, mainClass, List.of(arguments)));
    }

    /** The names of the processes that start with the prefix. */
    List<String> processes(String prefix) throws IOException {
        return view.ports().keySet().stream()
                .filter(name -> name.startsWith(prefix))
                .toList();
    }

    /** The size of a part of the data folder. */
    long bytesIn(String part) {
        return org.apache.hadoop.fs.FileUtil.getDU(iskra.data().resolve(part).toFile());
    }

    String leader() throws Exception {
        for (String scheduler : processes("scheduler")) {
            if (view.metric(scheduler, "iskra_scheduler_leading") == 1) {
                return scheduler;
            }
        }
        throw new AssertionError("No scheduler leads");
    }

    /** Returns once the process has been replaced. */
    void killAndAwaitSuccessor(String process, String signal) throws Exception {
        long pid = view.pidOf(process);
        signal(signal, pid);
        eventually(() -> view.pidOf(process) != pid);
    }

    /** Waits until every process answers, and the scheduler knows just the workers that there are. */
    void awaitWhole() {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(300))
                .ignoreExceptions()
                .until(() -> {
                    for (String process : processes("")) {
                        if (!process.startsWith("broker")) {
                            view.metric(process, "process_uptime_seconds");
                        }
                    }
                    JsonNode roster = view.api("platform");
                    return roster.get("executors").size()
                                    == processes("executor").size()
                            && roster.get("executors").findValues("draining").stream()
                                    .noneMatch(JsonNode::asBoolean)
                            && roster.get("blockServers").size()
                                    == processes("block").size()
                            && !leader().isEmpty();
                });
    }

    @Override
    public void close() {
        platform.close();
    }
}

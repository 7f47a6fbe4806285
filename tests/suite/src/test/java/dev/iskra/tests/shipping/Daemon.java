package dev.iskra.tests.shipping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A server's process. Its log stays in {@code target/daemons}. */
final class Daemon implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    private final ProcessBuilder launch;
    private final Path log;
    private Process process;

    Daemon(String name, List<String> command, Map<String, String> environment) throws IOException {
        log = Files.createDirectories(Checkout.current().root().resolve("tests/suite/target/daemons"))
                .resolve(name + ".log");
        Files.deleteIfExists(log);
        launch = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        launch.environment().keySet().removeIf(variable -> variable.startsWith("ISKRA_"));
        launch.environment().put("JAVA_HOME", System.getProperty("java.home"));
        launch.environment().putAll(environment);
        process = launch.start();
    }

    void awaitUntil(java.util.concurrent.Callable<Boolean> ready) throws IOException {
        await().atMost(LIMIT)
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .until(() -> !process.isAlive() || ready.call());
        assertThat(process.isAlive()).as(log()).isTrue();
    }

    /** Sends SIGTERM, and starts it again once it has ended by itself. */
    void restart() throws Exception {
        process.destroy();
        awaitExit();
        process = launch.start();
    }

    int awaitExit() throws Exception {
        assertThat(process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS))
                .as("%s has ended", log)
                .isTrue();
        return process.exitValue();
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    @Override
    public void close() {
        List<ProcessHandle> family = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        family.forEach(ProcessHandle::destroyForcibly);
    }
}

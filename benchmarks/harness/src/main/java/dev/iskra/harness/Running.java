package dev.iskra.harness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A started command. It writes to files, since a process that it leaves behind would hold a pipe open. */
public final class Running implements AutoCloseable {
    private final List<String> command;
    private final Path output;
    private final Path errors;
    private final long start;
    private final Process process;

    public Running(List<String> command, Map<String, String> environment, Path folder) throws IOException {
        this.command = command;
        Files.createDirectories(folder);
        output = Files.createTempFile(folder, "command", ".out");
        errors = Files.createTempFile(folder, "command", ".err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        // The caller's own installations must not leak in, and both engines get the caller's JDK.
        builder.environment().keySet().removeIf(name -> name.startsWith("ISKRA_") || name.startsWith("SPARK_"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().putAll(environment);
        start = System.nanoTime();
        process = builder.start();
        process.getOutputStream().close();
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** A command that outlasts {@code limit} is killed, which its exit code and errors then show. */
    public Finished await(Duration limit) throws IOException, InterruptedException {
        try {
            boolean ended = process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            String note = ended ? "" : "\nIt was killed after " + limit.toSeconds() + " seconds.";
            return new Finished(command, ended ? process.exitValue() : -1, read(output), read(errors) + note, elapsed);
        } finally {
            close();
        }
    }

    @Override
    public void close() throws IOException {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        Files.deleteIfExists(output);
        Files.deleteIfExists(errors);
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}

package dev.iskra.executorservice.drivers;

import dev.iskra.protocol.batches.BatchSpec;
import dev.iskra.protocol.batches.DriverLaunch;
import dev.iskra.protocol.wire.Wire;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** A child JVM in a folder of its own, which waits until it is told what to run. */
final class DriverJvm implements Closeable {
    private static final Duration GRACE = Duration.ofSeconds(5);

    /** The service's own settings, which hold its secrets. */
    private static final List<String> HIDDEN_VARIABLES = List.of("ISKRA_", "SPRING_", "SERVER_", "MANAGEMENT_");

    /** The driver's processes inherit this variable, which tells them from others once their parent is gone. */
    private static final String FAMILY_MARK = "ISKRA_DRIVER_FOLDER";

    private final Path folder;
    private final Process process;

    /** All that is fixed when a JVM starts. */
    record Shape(long memoryMebibytes, List<String> javaOptions, Map<String, String> env) {
        static final Shape DEFAULT = new Shape(BatchSpec.DEFAULT_MEMORY_MEBIBYTES, List.of(), Map.of());

        static Shape of(BatchSpec spec) {
            return new Shape(spec.memoryMebibytes(), spec.javaOptions(), spec.env());
        }
    }

    /** {@code login} is the variables with which a client reaches the gateway. */
    DriverJvm(DriverSettings settings, Map<String, String> login, Path parent, Shape shape) throws IOException {
        folder = Files.createTempDirectory(parent, "driver-").toAbsolutePath();
        try {
            ProcessBuilder builder = new ProcessBuilder(command(settings, shape))
                    .directory(Files.createDirectory(workingFolder()).toFile())
                    .redirectErrorStream(true);
            Map<String, String> environment = builder.environment();
            environment.keySet().removeIf(name -> HIDDEN_VARIABLES.stream().anyMatch(name::startsWith));
            environment.putAll(shape.env());
            environment.putAll(login);
            environment.put(FAMILY_MARK, folder.toString());
            process = builder.start();
        } catch (IOException | RuntimeException e) {
            FileSystemUtils.deleteRecursively(folder);
            throw e;
        }
    }

    Path folder() {
        return folder;
    }

    Path workingFolder() {
        return folder.resolve("work");
    }

    /** Standard output and error together. */
    InputStream output() {
        return process.getInputStream();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void launch(Map<String, String> properties, List<String> arguments) {
        try (OutputStream input = process.getOutputStream()) {
            input.write(Wire.encode(
                    DriverLaunch.class,
                    new DriverLaunch(properties, failureFile().toString(), arguments)));
        } catch (IOException e) {
            // The JVM has refused its options. Its exit code and its output say so.
        }
    }

    boolean awaitExit(Duration limit) throws InterruptedException {
        return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    }

    int exitCode() {
        return process.exitValue();
    }

    /** Null unless the main method has thrown. */
    @Nullable
    String failure() throws IOException {
        return Files.exists(failureFile())
                ? new String(Files.readAllBytes(failureFile()), StandardCharsets.UTF_8)
                : null;
    }

    /** Through the handle, since {@link Process#destroy} would cut off the output. */
    void stop() {
        List<ProcessHandle> family = family();
        family.forEach(ProcessHandle::destroy);
        CompletableFuture.delayedExecutor(GRACE.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> {
                    kill();
                    family.forEach(ProcessHandle::destroyForcibly);
                });
    }

    void kill() {
        family().forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() throws IOException {
        kill();
        process.onExit().join();
        process.destroy(); // Closes the pipes.
        FileSystemUtils.deleteRecursively(folder);
    }

    private List<ProcessHandle> family() {
        Stream<ProcessHandle> living = process.isAlive()
                ? Stream.concat(Stream.of(process.toHandle()), process.descendants())
                : Stream.empty();
        return Stream.concat(living, ProcessHandle.allProcesses().filter(this::isMarked))
                .distinct()
                .toList();
    }

    private boolean isMarked(ProcessHandle other) {
        try {
            return new String(Files.readAllBytes(Path.of("/proc/" + other.pid() + "/environ")), StandardCharsets.UTF_8)
                    .contains(FAMILY_MARK + "=" + folder + "\0");
        } catch (IOException e) {
            return false; // It has ended, or is another user's.
        }
    }

    private Path failureFile() {
        return folder.resolve("failure");
    }

    private List<String> command(DriverSettings settings, Shape shape) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + shape.memoryMebibytes() + "m",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8",
                "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")),
                "-Ddev.iskra.root=" + settings.home()));
        if (shape.javaOptions().stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC"))) {
            command.add("-XX:+UseParallelGC");
        }
        if (Files.isRegularFile(Path.of(settings.classArchive()))) {
            command.add("-XX:SharedArchiveFile=" + settings.classArchive());
        }
        command.addAll(shape.javaOptions());
        command.addAll(List.of(
                "-cp",
                settings.classPath(),
                DriverLaunch.MAIN_CLASS,
                Long.toString(ProcessHandle.current().pid())));
        return command;
    }
}

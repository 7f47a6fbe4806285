package dev.iskra.cli.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.cli.archive.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A user at a prompt, with a data folder of their own. The folders share one cache, as a user's commands would. */
record Shell(Path data, Map<String, String> environment) {
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    static final Path SCRATCH = Path.of("target/it").toAbsolutePath();
    static final Duration LIMIT = Duration.ofMinutes(4);

    record Result(int exitCode, String out, String err) {
        String success() {
            assertThat(exitCode).as(this.toString()).isZero();
            return out;
        }

        /** Returns the one message. */
        String failure(int expectedCode) {
            assertThat(exitCode).as(this.toString()).isEqualTo(expectedCode);
            assertThat(out).isEmpty();
            assertThat(err).containsOnlyOnce("iskra: ");
            return err.substring(err.indexOf("iskra: ")).strip();
        }
    }

    record Started(Process process, Path out, Path err) {
        Result finish() throws Exception {
            try {
                assertThat(process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS))
                        .as("ended in time")
                        .isTrue();
            } finally {
                process.destroyForcibly();
            }
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        }
    }

    static Shell fresh(String name) throws IOException {
        Path data = SCRATCH.resolve(name + " data");
        Folders.delete(data);
        Files.createDirectories(data);
        Files.createSymbolicLink(data.resolve("cache"), Files.createDirectories(SCRATCH.resolve("cache")));
        return new Shell(data, Map.of());
    }

    Shell with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Shell(data, more);
    }

    Result iskra(Object... arguments) throws Exception {
        return start(ROOT.resolve("bin/iskra"), arguments).finish();
    }

    Result submit(Object... arguments) throws Exception {
        return start(ROOT.resolve("bin/spark-submit"), arguments).finish();
    }

    Started start(Path script, Object... arguments) throws IOException {
        Path out = Files.createTempFile(data, "out", "");
        Path err = Files.createTempFile(data, "err", "");
        ProcessBuilder command = new ProcessBuilder(Stream.concat(Stream.of(script), Stream.of(arguments))
                .map(String::valueOf)
                .toList());
        command.environment().keySet().removeIf(name -> name.startsWith("ISKRA_"));
        command.environment().put("ISKRA_DATA", data.toString());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().putAll(environment);
        command.directory(data.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
        return new Started(command.start(), out, err);
    }

    long pid(String process) throws IOException {
        return Long.parseLong(
                Files.readString(data.resolve("run/" + process + ".pid")).strip());
    }

    /** The broker and services that run on this folder or one inside it, found without the pid files. */
    List<ProcessHandle> services() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").contains("-Djava.io.tmpdir=" + data + "/"))
                .filter(process -> process.info().commandLine().orElse("").contains("-Ddev.iskra.process="))
                .toList();
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (!condition.call()) {
            assertThat(deadline - System.nanoTime())
                    .as("time left to wait until " + what)
                    .isPositive();
            Thread.sleep(100);
        }
    }
}

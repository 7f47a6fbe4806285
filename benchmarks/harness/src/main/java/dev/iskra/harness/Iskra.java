package dev.iskra.harness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A checkout's commands, with all their state in the folder {@code data}, and {@code variables} in their environment. */
public record Iskra(Checkout checkout, Path data, Map<String, String> variables) {
    public Iskra(Checkout checkout, Path data) {
        this(checkout, data, Map.of());
    }

    public Running submit(Submission submission) throws IOException {
        return submit(submission, Map.of());
    }

    public Running submit(Submission submission, Map<String, String> environment) throws IOException {
        return start("bin/spark-submit", submission.commandLine(), environment);
    }

    /** A write past that size fails, as it does on a full disk. */
    public Running submitWithFileLimit(Submission submission, int megabytes) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "bash",
                "-c",
                "ulimit -f " + 1024 * megabytes + " && exec \"$0\" \"$@\"",
                checkout.root().resolve("bin/spark-submit").toString()));
        command.addAll(submission.commandLine());
        return new Running(command, Map.of("ISKRA_DATA", data.toString()), data);
    }

    /** As a project's own tests run: a plain JVM with Iskra's artifact on its class path, and no options but settings. */
    public Running runAsLibrary(Submission submission) throws IOException {
        List<Path> jars = new ArrayList<>(List.of(submission.jar(), checkout.jar("core/spark-api")));
        jars.addAll(checkout.classPath("core/spark-api/target/classpath"));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dspark.master=" + submission.master(),
                "-Dspark.app.name=" + submission.mainClass()));
        submission.settings().forEach((key, value) -> command.add("-D" + key + "=" + value));
        command.addAll(List.of(
                "-cp",
                jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                submission.mainClass()));
        command.addAll(submission.arguments());
        return new Running(command, Map.of(), data);
    }

    /** Waits until the class archives that the commands make in the background after a build are done. */
    public void awaitArchives() throws InterruptedException {
        // One archive's process follows another's after a short gap.
        for (int quietLooks = 0; quietLooks < 5; ) {
            quietLooks = ProcessHandle.allProcesses().anyMatch(this::makesArchive) ? 0 : quietLooks + 1;
            Thread.sleep(200);
        }
    }

    private boolean makesArchive(ProcessHandle process) {
        String line = String.join(" ", process.info().arguments().orElse(new String[0]));
        return line.contains(data.resolve("cache").toString())
                && (line.contains("SubmitArchive") || line.contains("-Xshare:dump"));
    }

    public Running command(String... arguments) throws IOException {
        return start("bin/iskra", List.of(arguments), Map.of());
    }

    private Running start(String script, List<String> arguments, Map<String, String> more) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(checkout.root().resolve(script).toString());
        command.addAll(arguments);
        Map<String, String> environment = new HashMap<>(variables);
        environment.putAll(more);
        environment.put("ISKRA_DATA", data.toString());
        return new Running(command, environment, data);
    }
}

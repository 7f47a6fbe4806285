package dev.iskra.cli.submit;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * The near end of a platform's supervisor, which runs in a session of its own so that no terminal's signal reaches it.
 * The supervisor answers once, on its standard output: {@code ready MASTER TOKEN}, or why the platform did not start.
 * It watches its standard input, which ends when this JVM does, however that happens: a platform that is still
 * starting, or is a throw-away one, then stops.
 */
public final class SupervisorProcess {
    public static final String READY = "ready ";

    /** Both run the command in place. macOS has no setsid. */
    private static final String DETACH = "exec \"$(command -v setsid || echo nohup)\" \"$@\"";

    private final Process process;
    private final CompletableFuture<Boolean> ready = new CompletableFuture<>();

    public record Ready(String master, String token) {}

    /** Takes the options of {@code iskra supervise}. */
    public SupervisorProcess(List<String> options) throws IOException {
        List<String> command = new ArrayList<>(
                List.of("sh", "-c", DETACH, "sh", Installation.ofThisCommand().script("iskra"), "supervise"));
        command.addAll(options);
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** If this fails, nothing is left running. */
    public Ready awaitReady() throws IOException {
        BufferedReader output = process.inputReader();
        List<String> said = new ArrayList<>();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            if (line.startsWith(READY)) {
                String[] words = line.split(" ", -1);
                ready.complete(true);
                return new Ready(words[1], words[2]);
            }
            said.add(line.replaceFirst("^iskra: ", ""));
        }
        process.onExit().join();
        throw new CommandException(
                said.isEmpty() ? "The platform was stopped before it was ready." : String.join("\n", said));
    }

    /** Stops a throw-away platform, and waits until it is gone. */
    public void abandon() {
        hangUp().join();
    }

    /** For a lasting platform: if it is still starting, stops it and waits until it is gone. */
    public void abandonUnlessReady() {
        CompletableFuture.anyOf(ready, hangUp()).join();
    }

    private CompletableFuture<Process> hangUp() {
        try {
            process.getOutputStream().close();
        } catch (IOException e) {
            // It has ended already.
        }
        return process.onExit();
    }
}

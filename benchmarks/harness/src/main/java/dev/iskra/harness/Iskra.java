package dev.iskra.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A checkout's commands, with all their state in the folder {@code data}. */
public record Iskra(Checkout checkout, Path data) {
    public Running submit(Submission submission) throws IOException {
        return start("bin/spark-submit", submission.commandLine());
    }

    Running command(String... arguments) throws IOException {
        return start("bin/iskra", List.of(arguments));
    }

    private Running start(String script, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(checkout.root().resolve(script).toString());
        command.addAll(arguments);
        return new Running(command, Map.of("ISKRA_DATA", data.toString()), data);
    }
}

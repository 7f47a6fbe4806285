package dev.iskra.cli.platform;

import dev.iskra.cli.submit.CommandException;
import dev.iskra.cli.submit.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "demo", description = "Counts a file's words on a throw-away platform.")
final class Demo implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A text file. Default: Iskra's README.")
    @Nullable
    Path file;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Installation installation = Installation.ofThisCommand();
        Path readme = installation.root().resolve("README.md");
        Path text = file != null
                ? file
                : Files.exists(readme) ? readme : installation.root().resolve("LICENSE");
        if (!Files.exists(text)) {
            throw new CommandException("There is no file " + text + ".");
        }
        System.err.println("Starting a Kafka broker and the five services, to count the words of " + text);
        Process submit = new ProcessBuilder(
                        installation.script("spark-submit"),
                        "--master=local-cluster[2,1,1024]",
                        BuiltModule.examplesOf(installation).toString(),
                        text.toAbsolutePath().toString())
                .inheritIO()
                .start();
        // The platform ends with that process, so after Ctrl-C the prompt returns only when all is gone.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            submit.destroy();
            submit.onExit().join();
        }));
        return submit.waitFor();
    }
}

package dev.iskra.cli.platform;

import dev.iskra.cli.batches.Batch;
import dev.iskra.cli.batches.BatchApi;
import dev.iskra.cli.batches.GatewayCalls;
import dev.iskra.cli.batches.Terminal;
import dev.iskra.cli.submit.CommandException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "kill", description = "Stops batches, queued or running. Returns when they have ended.")
final class Kill implements Callable<Integer> {
    @Parameters(
            paramLabel = "ID",
            arity = "1..*",
            description = "A batch's id, or the driver-... that spark-submit printed.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--json", description = "Prints each batch as the API's JSON.")
    boolean json;

    @Mixin
    Gateway gateway = new Gateway();

    @Override
    public Integer call() throws IOException {
        BatchApi api = gateway.batches();
        int exitCode = 0;
        for (String id : ids) {
            try {
                Batch batch = api.kill(id);
                System.out.println(json ? Terminal.json(batch.json()) : "Batch " + batch.id() + outcomeOf(batch));
            } catch (GatewayCalls.Refusal e) {
                // One wrong id must not leave the others running.
                System.err.println("iskra: " + e.getMessage());
                exitCode = CommandException.FAILED;
            }
        }
        return exitCode;
    }

    private static String outcomeOf(Batch batch) {
        if (!batch.hasEnded()) {
            return " is being stopped.";
        }
        return batch.state().equals("killed") ? " was killed." : " had ended already: " + batch.state() + ".";
    }
}

package dev.iskra.cli.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.iskra.cli.batches.Batch;
import dev.iskra.cli.batches.BatchApi;
import dev.iskra.cli.batches.BatchLog;
import dev.iskra.cli.batches.Terminal;
import dev.iskra.cli.submit.CommandException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "logs",
        sortOptions = false,
        description = "Prints what a batch's driver wrote to its standard output and error.",
        footer = {"", "Examples:", "  iskra logs -f 7", "  iskra logs --from=-2000 7"})
final class Logs implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "A batch's id, or the driver-... that spark-submit printed.")
    String id = "";

    @Option(
            names = {"-f", "--follow"},
            description = "Goes on, through later attempts too, until the batch has ended.")
    boolean follow;

    @Option(names = "--attempt", paramLabel = "N", description = "The attempt to begin with. Default: the latest.")
    int attempt;

    @Option(names = "--from", paramLabel = "BYTE", description = "The offset to begin at; below zero, from the end.")
    long from;

    @Option(names = "--json", description = "Prints each line as a JSON object, with its attempt.")
    boolean json;

    @Mixin
    Gateway gateway = new Gateway();

    @Override
    public Integer call() throws IOException {
        BatchApi api = gateway.batches();
        Batch batch = api.get(id);
        if (attempt < 0 || attempt > batch.attempt()) {
            throw new CommandException(
                    "Batch " + batch.id() + " has no attempt " + attempt + "; it has had " + batch.attempt() + ".");
        }
        int first = attempt > 0 ? attempt : Math.max(1, batch.attempt());
        for (int next = first; !System.out.checkError(); next++) {
            while (follow && batch.attempt() < next && !batch.hasEnded()) {
                batch = api.await(id, 1);
            }
            if (batch.attempt() < next || (next > first && !follow)) {
                break;
            }
            if (next > first) {
                System.err.println("iskra: Attempt " + next + " of batch " + batch.id() + ":");
            }
            try (BatchLog log = new BatchLog(api, id, next, next == first ? from : 0, follow)) {
                print(log, next);
            }
        }
        if (batch.attempt() == 0) {
            System.err.println("iskra: Batch " + batch.id() + " has no log, since its driver has not run. Its state is "
                    + batch.state() + ".");
        }
        return 0;
    }

    /** A file or a pipe gets the bytes as they are. Printing stops when nobody reads any more. */
    private void print(InputStream log, int ofAttempt) throws IOException {
        if (json || Terminal.isStandardOutput()) {
            BufferedReader lines = new BufferedReader(new InputStreamReader(log, UTF_8));
            for (String line = lines.readLine(); line != null && !System.out.checkError(); line = lines.readLine()) {
                System.out.println(
                        json
                                ? Terminal.jsonLine(new TreeMap<>(Map.of("attempt", ofAttempt, "line", line)))
                                : Terminal.lines(line));
            }
            return;
        }
        byte[] buffer = new byte[1 << 16];
        for (int read = log.read(buffer); read >= 0 && !System.out.checkError(); read = log.read(buffer)) {
            System.out.write(buffer, 0, read);
        }
    }
}

package dev.iskra.cli.platform;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iskra.cli.batches.Batch;
import dev.iskra.cli.batches.BatchApi;
import dev.iskra.cli.batches.Terminal;
import dev.iskra.cli.submit.CommandException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "batches",
        sortOptions = false,
        description = "Lists the batches, newest first, or shows one.",
        footer = {
            "",
            "Examples:",
            "  iskra batches --state queued --state running",
            "  iskra batches 7 --wait && echo done"
        })
final class Batches implements Callable<Integer> {
    private static final String ROW = "%-6s %-14s %-20s %-9s %s%n";

    /** In lower case, as users and the API write them. */
    enum State {
        queued,
        running,
        success,
        failed,
        killed
    }

    @Parameters(
            paramLabel = "ID",
            arity = "0..1",
            description = "A batch's id, or the driver-... that spark-submit printed.")
    @Nullable
    String id;

    @Option(names = "--wait", description = "Waits until the batch ID has ended, and fails unless it succeeded.")
    boolean wait;

    @Option(
            names = "--state",
            paramLabel = "STATE",
            split = ",",
            description = "Only those in this state: ${COMPLETION-CANDIDATES}.")
    List<State> states = new ArrayList<>();

    @Option(names = "--name", paramLabel = "NAME", description = "Only those of this name.")
    @Nullable
    String name;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "How many to list, up to 1000. Default: ${DEFAULT-VALUE}.")
    int limit = 20;

    @Option(names = "--before", paramLabel = "ID", description = "Only those older than this one.")
    @Nullable
    Integer before;

    @Option(names = "--json", description = "Prints the API's JSON.")
    boolean json;

    @Mixin
    Gateway gateway = new Gateway();

    @Override
    public Integer call() throws IOException {
        if (id == null) {
            if (wait) {
                throw CommandException.misuse("--wait needs a batch's id.");
            }
            list(gateway.batches());
            return 0;
        }
        Batch batch = wait ? gateway.batches().awaitEnd(id) : gateway.batches().get(id);
        System.out.print(json ? Terminal.json(batch.json()) + "\n" : details(batch.json(), ""));
        if (wait) {
            batch.requireSuccess();
        }
        return 0;
    }

    private void list(BatchApi api) throws IOException {
        List<Map.Entry<String, String>> parameters =
                new ArrayList<>(List.of(Map.entry("limit", Integer.toString(limit))));
        states.forEach(state -> parameters.add(Map.entry("state", state.name())));
        if (name != null) {
            parameters.add(Map.entry("name", name));
        }
        if (before != null) {
            parameters.add(Map.entry("before", before.toString()));
        }
        JsonNode answer = api.list(parameters);
        if (json) {
            System.out.println(Terminal.json(answer));
            return;
        }
        System.out.printf(ROW, "ID", "STATE", "SUBMITTED (UTC)", "RAN FOR", "NAME");
        for (JsonNode each : answer.path("batches")) {
            Batch batch = new Batch(each);
            String position = batch.text("position");
            System.out.printf(
                    ROW,
                    batch.id(),
                    batch.state() + (position.isEmpty() ? "" : " #" + position),
                    batch.text("submitted").replace('T', ' ').replaceFirst("[.Z].*", ""),
                    ranFor(batch),
                    Terminal.line(batch.text("name")));
        }
        int listed = answer.path("batches").size();
        if (answer.path("total").asInt() > listed) {
            System.err.println(listed + " of " + answer.path("total") + " batches. --limit and --before list others.");
        }
    }

    private static String ranFor(Batch batch) {
        if (batch.text("started").isEmpty()) {
            return "-";
        }
        Instant end = batch.text("ended").isEmpty() ? Instant.now() : Instant.parse(batch.text("ended"));
        long millis = Math.max(
                0, Duration.between(Instant.parse(batch.text("started")), end).toMillis());
        Duration time = Duration.ofMillis(millis);
        if (time.toMinutes() == 0) {
            return String.format(Locale.ROOT, "%.1fs", millis / 1000.0);
        }
        return time.toHours() == 0
                ? time.toMinutes() + "m" + time.toSecondsPart() + "s"
                : time.toHours() + "h" + time.toMinutesPart() + "m";
    }

    /** A line for each field, and for each entry of a list. */
    private static String details(JsonNode fields, String indent) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, JsonNode> field : fields.properties()) {
            JsonNode value = field.getValue();
            if (value.isContainerNode() && value.isEmpty()) {
                continue;
            }
            text.append(indent).append(Terminal.line(field.getKey())).append(':');
            if (value.isObject()) {
                text.append('\n').append(details(value, indent + "  "));
            } else if (value.isArray()) {
                text.append('\n');
                value.forEach(entry -> text.append(indent)
                        .append("  - ")
                        .append(Terminal.line(entry.asText()))
                        .append('\n'));
            } else {
                text.append(' ')
                        .append(Terminal.lines(value.asText()).replace("\n", "\n  " + indent))
                        .append('\n');
            }
        }
        return text.toString();
    }
}

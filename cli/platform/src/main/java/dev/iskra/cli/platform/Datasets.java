package dev.iskra.cli.platform;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iskra.cli.batches.GatewayCalls;
import dev.iskra.cli.batches.Terminal;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.engine.datasets.DatasetAddress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "datasets",
        sortOptions = false,
        description = "Lists, shows, downloads and deletes what jobs have saved to catalog://NAME.",
        synopsisSubcommandLabel = "[COMMAND]",
        footer = {
            "",
            "Examples:",
            "  iskra datasets",
            "  iskra datasets show words",
            "  iskra datasets download words@3 - | head",
            "  iskra datasets delete words@1 words@2"
        })
final class Datasets implements Callable<Integer> {
    private static final String ADDRESS = "NAME[@VERSION]";
    private static final String VERSION_ROW = "%-8s %-10s %-6s %-20s %s%n";
    private static final int DEFAULT_LIMIT = 100;

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Prints the API's JSON.")
    boolean json;

    @Option(names = "--master", paramLabel = "URL", scope = ScopeType.INHERIT, description = Gateway.HELP)
    @Nullable
    String master;

    static final class Page {
        @Option(
                names = "--limit",
                paramLabel = "N",
                description = "How many to list, up to 1000. Default: ${DEFAULT-VALUE}.")
        int limit = DEFAULT_LIMIT;

        @Option(names = "--offset", paramLabel = "N", description = "How many to skip.")
        int offset;
    }

    @Override
    public Integer call() throws IOException {
        list("", new Page());
        return 0;
    }

    @Command(name = "list", description = "Lists the datasets by name. This is the default.")
    void list(
            @Parameters(
                            paramLabel = "TEXT",
                            arity = "0..1",
                            defaultValue = "",
                            description = "Only those with this in their name.")
                    String search,
            @Mixin Page page)
            throws IOException {
        JsonNode answer = api().list(search, page.offset, page.limit);
        if (json) {
            System.out.println(Terminal.json(answer));
            return;
        }
        JsonNode datasets = answer.path("datasets");
        int width = datasets.valueStream()
                .mapToInt(each -> text(each, "name").length())
                .reduce("NAME".length(), Math::max);
        String row = "%-" + width + "s  %-7s %-10s %-20s %-9s %s%n";
        System.out.printf(row, "NAME", "LATEST", "SIZE", "PUBLISHED (UTC)", "VERSIONS", "ALL VERSIONS' SIZE");
        for (JsonNode each : datasets) {
            JsonNode latest = each.path("latest");
            System.out.printf(
                    row,
                    text(each, "name"),
                    text(latest, "version"),
                    sizeOf(latest),
                    timeOf(latest),
                    text(each, "versionCount"),
                    sizeOf(each));
        }
        tellOfMore(datasets, answer.path("total"), "datasets");
    }

    @Command(name = "show", description = "Shows a dataset's versions, or one version's files.")
    void show(
            @Parameters(paramLabel = ADDRESS, description = "A version is a number or latest.") String text,
            @Mixin Page page)
            throws IOException {
        DatasetAddress address = DatasetApi.addressOf(text);
        boolean one = text.contains("@");
        JsonNode answer = one ? api().version(address) : api().dataset(address, page.offset, page.limit);
        if (json) {
            System.out.println(Terminal.json(answer));
            return;
        }
        System.out.printf(VERSION_ROW, "VERSION", "SIZE", "FILES", "PUBLISHED (UTC)", "WRITTEN BY");
        if (one) {
            printVersion(answer);
            System.out.printf("%n%-10s %s%n", "SIZE", "FILE");
            answer.path("contents").forEach(file -> System.out.printf("%-10s %s%n", sizeOf(file), text(file, "path")));
        } else {
            answer.path("versions").forEach(Datasets::printVersion);
            tellOfMore(answer.path("versions"), answer.path("versionCount"), "versions");
        }
    }

    @Command(name = "download", description = "Copies a version's files into a new folder, whole or not at all.")
    void download(
            @Parameters(index = "0", paramLabel = ADDRESS, description = "Default: the latest version.") String text,
            @Parameters(
                            index = "1",
                            paramLabel = "FOLDER",
                            arity = "0..1",
                            description =
                                    "Default: NAME-VERSION. With -, the files' bytes go to standard output, one after another.")
                    @Nullable
                    Path folder)
            throws IOException {
        DatasetAddress address = DatasetApi.addressOf(text);
        boolean printed = folder != null && folder.toString().equals("-");
        if (printed && json) {
            throw CommandException.misuse("--json needs a folder, since the files would go to standard output too.");
        }
        DatasetApi api = api();
        JsonNode version = api.version(address);
        Download download = new Download(
                api,
                address.at(version.path("version").asInt()),
                version.path("files").asInt());
        if (printed) {
            download.print();
            return;
        }
        Path target = folder != null ? folder : Path.of(address.name() + "-" + text(version, "version"));
        download.into(target);
        System.out.println(
                json
                        ? Terminal.json(version)
                        : "Copied " + text(version, "uri") + " (" + sizeOf(version) + ") to " + target);
    }

    @Command(name = "delete", description = "Deletes versions. A job that still reads one fails.")
    int delete(
            @Parameters(paramLabel = ADDRESS, arity = "1..*", description = "A version is a number or latest.")
                    List<String> texts,
            @Option(names = "--all", description = "Lets a name with no version stand for all its versions.")
                    boolean all)
            throws IOException {
        for (String text : texts) {
            String name = DatasetApi.addressOf(text).name();
            if (!text.contains("@") && !all) {
                throw CommandException.misuse(
                        "Name a version, as in " + name + "@1, or delete every version with --all.");
            }
        }
        DatasetApi api = api();
        int exitCode = 0;
        for (String text : texts) {
            DatasetAddress address = DatasetApi.addressOf(text);
            try {
                if (!text.contains("@")) {
                    api.deleteAll(address);
                } else {
                    address = address.version() == DatasetAddress.LATEST
                            ? address.at(api.version(address).path("version").asInt())
                            : address;
                    api.delete(address);
                }
                System.out.println(
                        json ? Terminal.jsonLine(Map.of("deleted", address.toString())) : "Deleted " + address);
            } catch (GatewayCalls.Refusal e) {
                System.err.println("iskra: " + e.getMessage());
                exitCode = CommandException.FAILED;
            }
        }
        return exitCode;
    }

    private DatasetApi api() throws IOException {
        return new DatasetApi(Gateway.callsTo(master));
    }

    private static void printVersion(JsonNode version) {
        System.out.printf(
                VERSION_ROW,
                text(version, "version"),
                sizeOf(version),
                text(version, "files"),
                timeOf(version),
                text(version, "applicationName") + " (" + text(version, "application") + "), job "
                        + text(version, "job") + ": " + text(version, "callSite"));
    }

    private static void tellOfMore(JsonNode listed, JsonNode total, String what) {
        if (total.asInt() > listed.size()) {
            System.err.println(listed.size() + " of " + total + " " + what + ". --limit and --offset list others.");
        }
    }

    private static String text(JsonNode fields, String name) {
        return Terminal.line(fields.path(name).asText());
    }

    private static String timeOf(JsonNode version) {
        return text(version, "published").replace('T', ' ').replaceFirst("[.Z].*", "");
    }

    private static String sizeOf(JsonNode fields) {
        long bytes = fields.path("bytes").asLong();
        int unit = (Long.SIZE - 1 - Long.numberOfLeadingZeros(Math.max(1, bytes))) / 10;
        return unit == 0
                ? bytes + " B"
                : String.format(
                        Locale.ROOT, "%.1f %ciB", (double) bytes / (1L << (10 * unit)), "KMGTPE".charAt(unit - 1));
    }
}

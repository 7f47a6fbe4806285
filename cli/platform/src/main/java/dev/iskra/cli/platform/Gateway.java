package dev.iskra.cli.platform;

import dev.iskra.cli.batches.BatchApi;
import dev.iskra.cli.batches.GatewayCalls;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.driver.Master;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says which platform a command is about. */
final class Gateway {
    static final String HELP = "The platform, as iskra://HOST:PORT. Default: the one that `iskra up` started.";

    @Option(names = "--master", paramLabel = "URL", description = HELP)
    @Nullable
    String master;

    BatchApi batches() throws IOException {
        return new BatchApi(orDefault(master));
    }

    static GatewayCalls callsTo(@Nullable String master) throws IOException {
        String url = orDefault(master);
        if (url.startsWith("local") || !(Master.parse(url) instanceof Master.Platform platform)) {
            throw CommandException.misuse("'" + url + "' is no platform. Give --master iskra://HOST:PORT.");
        }
        return new GatewayCalls(platform);
    }

    private static String orDefault(@Nullable String master) throws IOException {
        return master != null ? master : DataFolder.ofUser().runningLayout().master();
    }
}

package dev.iskra.cli.platform;

import dev.iskra.cli.batches.BatchApi;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says which platform a command is about. */
final class Gateway {
    @Option(
            names = "--master",
            paramLabel = "URL",
            description = "The platform, as iskra://HOST:PORT. Default: the one that `iskra up` started.")
    @Nullable
    String master;

    BatchApi batches() throws IOException {
        return new BatchApi(
                master != null ? master : DataFolder.ofUser().runningLayout().master());
    }
}

package dev.iskra.tests.shipping;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The archive that the build has made. */
final class Archive {
    private Archive() {}

    static Path file() throws IOException {
        try (Stream<Path> files = Files.list(Checkout.current().root().resolve("distribution/target"))) {
            return files.filter(file -> file.toString().endsWith(".tar.gz"))
                    .findAny()
                    .orElseThrow();
        }
    }

    /** Returns the folder that holds bin/. */
    static Path unpack(Path folder) throws Exception {
        Bash.run(Files.createDirectories(folder), "tar -xzf \"$1\"", file());
        return folder.resolve(file().getFileName().toString().replace(".tar.gz", ""));
    }
}

package dev.iskra.tests;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes the tests' data folders, which share their class archives so that only the first platform starts without. */
final class DataFolders {
    private DataFolders() {}

    static Path in(Path parent) throws IOException {
        Path data = Files.createDirectories(parent.resolve("iskra"));
        if (!Files.exists(data.resolve("cache"))) {
            Files.createSymbolicLink(
                    data.resolve("cache"),
                    Files.createDirectories(Checkout.current().root().resolve("tests/suite/target/class-archives")));
        }
        return data;
    }
}

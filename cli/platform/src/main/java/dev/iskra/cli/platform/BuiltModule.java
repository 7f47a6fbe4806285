package dev.iskra.cli.platform;

import dev.iskra.cli.submit.Checkout;
import dev.iskra.cli.submit.CommandException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What Maven leaves of a module that can be launched. */
record BuiltModule(Checkout checkout, String folder) {
    Path jar() throws IOException {
        try (Stream<Path> files = Files.list(target())) {
            return files.filter(file -> file.getFileName().toString().matches("iskra-.*\\.jar"))
                    .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .orElseThrow(() -> new CommandException(folder + " is not built. Run `mvn package -DskipTests`."));
        }
    }

    List<Path> classPath() throws IOException {
        List<Path> jars = new ArrayList<>(List.of(jar()));
        for (String entry :
                Files.readString(target().resolve("classpath")).strip().split(File.pathSeparator, -1)) {
            jars.add(Path.of(entry));
        }
        return jars;
    }

    private Path target() {
        return checkout.root().resolve(folder).resolve("target");
    }
}

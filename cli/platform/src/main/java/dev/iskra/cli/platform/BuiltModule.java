package dev.iskra.cli.platform;

import dev.iskra.cli.submit.CommandException;
import dev.iskra.cli.submit.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The jars of a module that can be launched: in an archive's lib/, or where Maven leaves them in a checkout. */
record BuiltModule(Installation installation, String folder) {
    static Path examplesOf(Installation installation) throws IOException {
        BuiltModule examples = new BuiltModule(installation, "examples");
        return examples.isPacked() ? installation.root().resolve("examples/iskra-examples.jar") : examples.jar();
    }

    List<Path> classPath() throws IOException {
        Path list = isPacked() ? jars().resolve("classpaths").resolve(name()) : jars().resolve("classpath");
        List<Path> jars = new ArrayList<>(List.of(jar()));
        for (String entry : Files.readString(list).strip().split(File.pathSeparator, -1)) {
            jars.add(installation.root().resolve(entry));
        }
        return jars;
    }

    private Path jar() throws IOException {
        try (Stream<Path> files = Files.list(jars())) {
            return files.filter(file -> file.getFileName().toString().matches("iskra-" + name() + "-\\d.*\\.jar"))
                    .max(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .orElseThrow(() -> new CommandException(folder + " is not built. Run `mvn package -DskipTests`."));
        }
    }

    private String name() {
        return folder.substring(folder.lastIndexOf('/') + 1);
    }

    private boolean isPacked() {
        return Files.isDirectory(installation.root().resolve("lib/classpaths"));
    }

    private Path jars() {
        return installation.root().resolve(isPacked() ? "lib" : folder + "/target");
    }
}

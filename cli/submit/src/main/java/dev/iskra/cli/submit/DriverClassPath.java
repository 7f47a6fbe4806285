package dev.iskra.cli.submit;

import dev.iskra.engine.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What the driver's class path has before the job's jars, and the executors' lacks. */
final class DriverClassPath {
    private DriverClassPath() {}

    static List<Path> of(Settings settings, Map<String, String> environment) throws IOException {
        List<Path> entries = new ArrayList<>();
        for (String entry : settings.get("spark.driver.extraClassPath", "").split(File.pathSeparator, -1)) {
            if (entry.equals("*") || entry.endsWith("/*")) {
                entries.addAll(jarsIn(Path.of(entry.substring(0, entry.length() - 1))));
            } else if (!entry.isBlank()) {
                entries.add(Path.of(entry.strip()));
            }
        }
        // Log4j, Hadoop and HBase look for their files on the class path.
        Path sparks = new Defaults(environment).folder();
        if (sparks != null && sparks.toFile().isDirectory()) {
            entries.add(sparks);
        }
        String hadoops = environment.getOrDefault("HADOOP_CONF_DIR", "");
        if (!hadoops.isBlank()) {
            if (!Files.isDirectory(Path.of(hadoops))) {
                throw new CommandException(
                        "HADOOP_CONF_DIR is " + hadoops + ", which is no folder. Correct it or unset it.");
            }
            entries.add(Path.of(hadoops));
        }
        return entries;
    }

    /** As for the JVM, an entry that is not there adds nothing. */
    private static List<Path> jarsIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }
}

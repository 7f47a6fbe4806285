package dev.iskra.cli.submit;

import dev.iskra.driver.Address;
import dev.iskra.engine.Settings;
import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Turns the patterns and packages in a submission's settings into plain lists of files. */
final class Dependencies {
    static final List<String> LISTS = List.of("spark.jars", "spark.files", "spark.archives");

    private Dependencies() {}

    static Submission resolve(Submission submission, Map<String, String> environment) throws IOException {
        Settings given = new Settings(submission.settings());
        Map<String, String> settings = new TreeMap<>(submission.settings());
        for (String key : LISTS) {
            List<String> entries = new ArrayList<>();
            for (String entry : given.list(key)) {
                entries.addAll(expand(entry, given));
            }
            if (key.equals("spark.jars") && !given.list("spark.jars.packages").isEmpty()) {
                for (Path jar : new Packages(given, environment, submission.verbose()).resolve()) {
                    entries.add(inList(jar));
                }
            }
            if (!entries.isEmpty()) {
                settings.put(key, String.join(",", entries));
            }
        }
        // Settings reach the platform and its history.
        if (given.has(Repositories.KEY)) {
            settings.put(Repositories.KEY, withoutPasswords(given.get(Repositories.KEY, "")));
        }
        return submission.with(settings);
    }

    static String inList(Path file) {
        return file.toUri().toString().replace(",", "%2C");
    }

    static String withoutPasswords(String text) {
        return text.replaceAll("//[^/,\\s]*@", "//");
    }

    private static List<String> expand(String entry, Settings settings) throws IOException {
        Address address = Address.named(entry).address();
        Path local = address.localPath();
        if (address.isOnWeb() || (local != null && Files.exists(local))) {
            return List.of(entry);
        }
        if (!InputFiles.isPattern(address.text())) {
            if (local != null) {
                throw new CommandException("There is no file " + address + ".");
            }
            return List.of(entry);
        }
        String alias = entry.substring(address.text().length());
        List<String> matches = new ArrayList<>();
        try (FileStores stores = new FileStores(settings, Dependencies.class.getClassLoader())) {
            for (FileInfo match : InputFiles.matches(local == null ? address.text() : local.toString(), stores)) {
                matches.add((FileStores.isLocal(match.path()) ? inList(Path.of(match.path())) : match.path()) + alias);
            }
        }
        return matches;
    }
}

package dev.iskra.cli.platform;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Which processes belong to a platform. NAME.pid holds a bare id, for users and their scripts; NAME.process adds the
 * start time, and is what the commands go by.
 */
record PidFiles(Path folder) {
    private static final String IDENTITY = ".process";

    void write(String name, KnownProcess process) throws IOException {
        writeIdentity(name, process);
        DataFolder.writeWhole(folder.resolve(name + ".pid"), process.pid() + "\n");
    }

    /** For a passing helper, whose id would soon be stale. */
    void writeIdentity(String name, KnownProcess process) throws IOException {
        DataFolder.writeWhole(folder.resolve(name + IDENTITY), process.pid() + " " + process.birth() + "\n");
    }

    /** By name. */
    Map<String, KnownProcess> alive() throws IOException {
        Map<String, KnownProcess> alive = new TreeMap<>();
        for (Path file : list("*" + IDENTITY)) {
            String[] words;
            try {
                words = Files.readString(file).strip().split(" ", 2);
            } catch (NoSuchFileException e) {
                continue; // The platform is stopping.
            }
            if (words.length == 2 && words[0].matches("\\d{1,18}")) {
                KnownProcess process = new KnownProcess(Long.parseLong(words[0]), words[1]);
                if (process.isAlive()) {
                    alive.put(file.getFileName().toString().replace(IDENTITY, ""), process);
                }
            }
        }
        return alive;
    }

    void remove(String name) throws IOException {
        Files.deleteIfExists(folder.resolve(name + ".pid"));
        Files.deleteIfExists(folder.resolve(name + IDENTITY));
    }

    void clear() throws IOException {
        for (Path file : list("*{.pid," + IDENTITY + "}")) {
            Files.deleteIfExists(file);
        }
    }

    private List<Path> list(String glob) throws IOException {
        List<Path> found = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
                files.forEach(found::add);
            }
        }
        return found;
    }
}

package dev.iskra.cli.archive;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/**
 * A class-data archive, which lets a JVM map classes that it would otherwise parse and verify. A JVM that does not fit
 * the archive ignores it. The file is named KIND-KEY.jsa, and appears whole or not at all.
 */
public record ClassArchive(Path file) {
    private static final int KEPT_OF_A_KIND = 3;

    /** Yields the classes to archive, as lines that {@code -XX:DumpLoadedClassList} wrote. */
    public interface Training {
        List<String> run(Path scratch) throws IOException, InterruptedException;
    }

    /** The launcher of this JVM. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Does nothing while another process makes an archive of this kind. {@code onStart} sees the JVM that writes it. */
    public void create(String classPath, Training training, Consumer<Process> onStart)
            throws IOException, InterruptedException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        String kind = file.getFileName().toString().split("-", 2)[0];
        try (FileChannel lock =
                FileChannel.open(folder.resolve(kind + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                return;
            }
            Path scratch = folder.resolve(kind + ".tmp");
            Folders.delete(scratch);
            Files.createDirectory(scratch);
            try {
                Path classes = Files.write(scratch.resolve("classes"), merged(training.run(scratch)));
                Path dump = scratch.resolve("archive");
                run(
                        List.of(
                                "-Xshare:dump",
                                "-Xmx512m",
                                "-XX:+UseG1GC",
                                "-XX:SharedClassListFile=" + classes,
                                "-XX:SharedArchiveFile=" + dump,
                                "-cp",
                                classPath),
                        onStart);
                Files.move(dump, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Folders.delete(scratch);
            }
            deleteOldest(folder, kind);
        }
    }

    /** Runs a JVM at the lowest priority, so that it takes only idle time. */
    static void run(List<String> options, Consumer<Process> onStart) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("nice", "-n", "19", java()));
        command.addAll(options);
        Process process = new ProcessBuilder(command)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT)
                .start();
        try {
            onStart.accept(process);
            if (process.waitFor() != 0) {
                throw new IOException(options.get(0) + " ended with exit code " + process.exitValue());
            }
        } finally {
            process.destroyForcibly().onExit().join();
        }
    }

    /** Lists from several JVMs number their classes apart. Only classes of custom loaders need the numbers. */
    private static List<String> merged(List<String> lines) {
        return lines.stream()
                .filter(line -> !line.contains(" source: "))
                .map(line -> line.replaceFirst(" id: \\d+$", ""))
                .distinct()
                .toList();
    }

    private static void deleteOldest(Path folder, String kind) throws IOException {
        List<File> archives = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, kind + "-*.jsa")) {
            files.forEach(archive -> archives.add(archive.toFile()));
        }
        archives.sort(Comparator.comparingLong(File::lastModified).reversed());
        for (File old : archives.stream().skip(KEPT_OF_A_KIND).toList()) {
            Files.deleteIfExists(old.toPath());
        }
    }
}

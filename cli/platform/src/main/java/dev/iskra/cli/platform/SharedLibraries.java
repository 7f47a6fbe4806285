package dev.iskra.cli.platform;

import dev.iskra.cli.archive.ClassArchive;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import static java.util.Objects.requireNonNull;

/**
 * The libraries that several roles all have, and one class archive of them. They lead each role's class path, as the
 * JVM demands. Iskra's own jars stay out, so the archive outlives a rebuild.
 *
 * <p>The first platform to start notes the classes that it loads, and the next one archives them before it starts,
 * which takes less time than it saves. So no such work runs beside a user's jobs.
 */
final class SharedLibraries {
    private final List<Path> jars;
    private final ClassArchive archive;
    private final Path noted;
    private final List<Path> lists = new ArrayList<>();

    SharedLibraries(String kind, List<Path> jars, Path cache) throws IOException {
        this.jars = jars;
        StringBuilder identity = new StringBuilder(System.getProperty("java.home") + Runtime.version());
        for (Path jar : jars) {
            identity.append(jar).append(Files.size(jar)).append(Files.getLastModifiedTime(jar));
        }
        String name = kind + "-" + Integer.toUnsignedString(identity.toString().hashCode());
        archive = new ClassArchive(cache.resolve(name + ".jsa"));
        noted = cache.resolve(name + ".classes");
    }

    static String join(Collection<Path> jars) {
        return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Makes the archive, if an earlier platform has noted its classes. */
    void archive() throws IOException, InterruptedException {
        if (Files.exists(noted) && !Files.exists(archive.file())) {
            try {
                archive.create(join(jars), scratch -> Files.readAllLines(noted));
            } finally {
                Files.deleteIfExists(noted);
            }
        }
    }

    /** The options of a JVM that has {@code classPath} and may write to {@code work}. */
    List<String> jvmOptions(List<Path> classPath, Path work) {
        Set<Path> ordered = new LinkedHashSet<>(jars);
        ordered.addAll(classPath);
        if (Files.exists(archive.file())) {
            return List.of("-XX:SharedArchiveFile=" + archive.file(), "-cp", join(ordered));
        }
        Path list = work.resolve("loaded-classes");
        lists.add(list);
        return List.of("-XX:DumpLoadedClassList=" + list, "-cp", join(ordered));
    }

    /** For when the processes have started. */
    void noteLoadedClasses() throws IOException {
        if (lists.isEmpty()) {
            return;
        }
        StringBuilder classes = new StringBuilder();
        for (Path list : lists) {
            String lines = Files.readString(list);
            classes.append(lines, 0, lines.lastIndexOf('\n') + 1); // The last may be half written.
        }
        Files.createDirectories(requireNonNull(noted.getParent()));
        DataFolder.writeWhole(noted, classes.toString());
    }
}

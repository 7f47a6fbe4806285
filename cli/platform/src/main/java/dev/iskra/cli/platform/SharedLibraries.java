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
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The libraries that several roles all have, and one class archive of them. They lead each role's class path, as the
 * JVM demands. Iskra's own jars stay out, so the archive outlives a rebuild.
 *
 * <p>While there is no archive, the processes list the classes that they load, and it is made from those lists.
 */
final class SharedLibraries {
    private final List<Path> jars;
    private final ClassArchive archive;
    private final List<Path> lists = new CopyOnWriteArrayList<>();

    SharedLibraries(String kind, List<Path> jars, Path cache) throws IOException {
        this.jars = jars;
        archive = archiveOf(kind, jars, cache);
    }

    /** Its name changes with the JDK and with any of the jars. */
    static ClassArchive archiveOf(String kind, List<Path> jars, Path cache) throws IOException {
        StringBuilder identity = new StringBuilder(System.getProperty("java.home") + Runtime.version());
        for (Path jar : jars) {
            identity.append(jar).append(Files.size(jar)).append(Files.getLastModifiedTime(jar));
        }
        return new ClassArchive(cache.resolve(
                kind + "-" + Integer.toUnsignedString(identity.toString().hashCode()) + ".jsa"));
    }

    static String join(Collection<Path> jars) {
        return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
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

    /** For when the processes have started. It takes some ten seconds, unless they had an archive. */
    void archive(Consumer<Process> onStart) throws IOException, InterruptedException {
        if (!lists.isEmpty()) {
            archive.create(join(jars), scratch -> loadedClasses(), onStart);
        }
    }

    private List<String> loadedClasses() throws IOException {
        List<String> classes = new ArrayList<>();
        for (Path list : lists) {
            List<String> lines = Files.readAllLines(list);
            classes.addAll(lines.subList(0, Math.max(0, lines.size() - 1))); // The last may be half written.
        }
        return classes;
    }
}

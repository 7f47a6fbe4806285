package dev.iskra.tests.samples;

import dev.iskra.protocol.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files under {@code stored/FORMAT-VERSION/NAME}, as some version of Iskra wrote them. */
public record Sample(Format format, String name) {
    /** Writes or reads the files of a folder. */
    public interface Use {
        void of(Path folder) throws Exception;
    }

    /**
     * Has the reader check what the writer makes today, and a copy of the sample of every version. If today's version has
     * none, it stores one and fails.
     */
    public void check(Path scratch, Use writer, Use reader) throws Exception {
        Path fresh = Files.createDirectory(scratch.resolve("fresh"));
        writer.of(fresh);
        reader.of(copy(fresh, scratch.resolve("read")));
        if (Files.notExists(current())) {
            copy(fresh, current());
            throw stored();
        }
        for (Path version : versions()) {
            if (Files.exists(version.resolve(name))) {
                try {
                    reader.of(copy(version.resolve(name), scratch.resolve(version.getFileName())));
                } catch (Exception | AssertionError e) {
                    throw changed(version.resolve(name) + " no longer reads as it was written.", e);
                }
            }
        }
    }

    /** For an {@link Outline}, which must stay as it is for as long as the version does. */
    public void requireUnchanged(List<String> lines) throws IOException {
        if (Files.notExists(current())) {
            Files.createDirectories(folder());
            Files.write(current(), lines);
            throw stored();
        }
        List<String> before = Files.readAllLines(current());
        if (!before.equals(lines)) {
            throw changed(
                    "The code differs from " + current() + ".",
                    new AssertionError("It was" + onlyIn(before, lines) + "\nand is" + onlyIn(lines, before)));
        }
    }

    private static Path root() {
        for (Path folder = Path.of("").toAbsolutePath(); folder != null; folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve("tests/samples/stored"))) {
                return folder.resolve("tests/samples/stored");
            }
        }
        throw new IllegalStateException("The tests must run in a checkout");
    }

    private Path folder() {
        return root().resolve(format.label() + "-" + format.version());
    }

    private Path current() {
        return folder().resolve(name);
    }

    private List<Path> versions() throws IOException {
        try (Stream<Path> all = Files.list(root())) {
            return all.filter(folder -> folder.getFileName().toString().matches(format.label() + "-\\d+"))
                    .sorted()
                    .toList();
        }
    }

    private AssertionError stored() {
        return new AssertionError("There was no " + current() + ". It is written now: look at it, and commit it.");
    }

    private AssertionError changed(String problem, Throwable cause) {
        return new AssertionError(
                problem + " Undo the change, or raise the version of Format." + format + " as CONTRIBUTING.md says.",
                cause);
    }

    private static String onlyIn(List<String> these, List<String> others) {
        return these.stream().filter(line -> !others.contains(line)).reduce("", (all, line) -> all + "\n  " + line);
    }

    private static Path copy(Path source, Path target) throws IOException {
        Files.createDirectories(target);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, target.resolve(source.relativize(file)));
            }
        }
        return target;
    }
}

package dev.iskra.harness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds what the build leaves in a checkout of Iskra. */
public record Checkout(Path root) {
    /** The one that the system property {@code iskra.checkout} names. */
    public static Checkout current() {
        String root = requireNonNull(System.getProperty("iskra.checkout"), "iskra.checkout is not set");
        return new Checkout(Path.of(root).toAbsolutePath().normalize());
    }

    /** The one jar of the module in the folder {@code module}. */
    public Path jar(String module) throws IOException {
        try (Stream<Path> files = Files.list(root.resolve(module).resolve("target"))) {
            List<Path> jars =
                    files.filter(file -> file.toString().endsWith(".jar")).toList();
            if (jars.size() != 1) {
                throw new IllegalStateException(module + " has the jars " + jars + ". Run `mvn clean package`.");
            }
            return jars.get(0);
        }
    }

    public List<Path> sparkJars() throws IOException {
        return classPath("benchmarks/harness/target/spark-classpath");
    }

    /** The entries of a class path file that Maven wrote. */
    public List<Path> classPath(String file) throws IOException {
        String classPath = Files.readString(root.resolve(file));
        return Stream.of(classPath.strip().split(java.io.File.pathSeparator))
                .map(Path::of)
                .toList();
    }
}

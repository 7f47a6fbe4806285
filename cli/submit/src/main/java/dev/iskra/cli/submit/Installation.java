package dev.iskra.cli.submit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The folder that holds bin/: a checkout with its built modules, or an unpacked archive. */
public record Installation(Path root) {
    /** The scripts name it. The property does not start with "iskra.", or it would become a job's setting. */
    public static Installation ofThisCommand() {
        return requireNonNull(find(), "Use the scripts in bin/");
    }

    static @Nullable Installation find() {
        String root = System.getProperty("dev.iskra.root");
        return root == null ? null : new Installation(Path.of(root));
    }

    public String script(String name) {
        return root.resolve("bin").resolve(name).toString();
    }
}

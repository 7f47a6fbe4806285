package dev.iskra.cli.submit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** The folder that holds bin/ and the built modules. */
public record Checkout(Path root) {
    /** The scripts name it. The property does not start with "iskra.", or it would become a job's setting. */
    public static Checkout ofThisCommand() {
        return new Checkout(Path.of(requireNonNull(System.getProperty("dev.iskra.root"), "Use the scripts in bin/")));
    }

    public String script(String name) {
        return root.resolve("bin").resolve(name).toString();
    }
}

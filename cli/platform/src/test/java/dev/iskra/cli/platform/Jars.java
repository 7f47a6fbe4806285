package dev.iskra.cli.platform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.cli.submit.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** The jars that the tests submit. */
final class Jars {
    static final String JOBS = "dev.iskra.testjobs.Jobs";

    private Jars() {}

    static Path wordCount() throws IOException {
        return BuiltModule.examplesOf(new Installation(Shell.ROOT));
    }

    /** Has no Main-Class, and a name that is awkward in a list. */
    static Path jobs(Path folder) {
        Path jar = folder.resolve("my jobs, all.jar");
        run("jar", "-cf", jar.toString(), "-C", "target/test-classes", "dev/iskra/testjobs");
        return jar;
    }

    /** A job that runs {@code statement}, compiled against a class of Spark's that is left out of the jar. */
    static Path compiledAgainst(Path folder, String sparkClass, String members, String statement) throws IOException {
        int dot = sparkClass.lastIndexOf('.');
        String name = sparkClass.substring(dot + 1);
        Path stub = Files.writeString(
                folder.resolve(name + ".java"),
                "package %s; public class %s { %s }".formatted(sparkClass.substring(0, dot), name, members));
        Path job = Files.writeString(
                folder.resolve("Main.java"),
                "class Main { public static void main(String[] args) { %s } }".formatted(statement));
        run("javac", "-d", folder.toString(), stub.toString(), job.toString());
        Path jar = folder.resolve("main.jar");
        run("jar", "-cfe", jar.toString(), "Main", "-C", folder.toString(), "Main.class");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}

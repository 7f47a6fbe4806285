package dev.iskra.tests.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive is read-only, in a folder with spaces, and used through links by a user who is not root and has no Maven. */
@Tag("full")
class ArchiveIT {
    @TempDir
    static Path folder;

    private static Path home;

    @BeforeAll
    static void install() throws Exception {
        home = Archive.unpack(folder.resolve("my programs & more"));
        Bash.run(folder, """
                chmod -R a-w "$1"
                chmod a+rx .
                mkdir path
                ln -s "$1/bin/iskra" "$1/bin/spark-submit" path
                ln -s "$(type -P false)" path/mvn
                """, home);
    }

    @Test
    void holdsEachLibraryOnceAndNoneThatNothingUses() throws Exception {
        List<String> jars = Bash.run(home, "ls lib/*.*").lines().toList();
        List<String> listed = Bash.run(home, "for list in lib/classpaths/*; do tr : '\\n' < $list; echo; done")
                .lines()
                .toList();

        assertThat(jars).containsAll(listed).allMatch(jar -> jar.endsWith(".jar"));
        assertThat(jars).filteredOn(jar -> !jar.startsWith("lib/iskra-")).isSubsetOf(listed);
        // Jackson 2 and 3 are two libraries.
        assertThat(jars.stream()
                        .map(jar -> jar.replaceFirst(
                                jar.contains("jackson") ? "(-\\d)\\..*" : "()-\\d[^-]*(-[\\w.]+)?\\.jar", "$1")))
                .doesNotHaveDuplicates();
        assertThat(jars).noneMatch(jar -> jar.matches("lib/(spark|junit).*"));
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 25})
    void runsAJobLocallyAndOnThePlatform(int java) throws Exception {
        Path jdk = jdk(java);
        Path own = Files.createDirectory(folder.resolve("user " + java));
        Files.writeString(own.resolve("words.txt"), "to be or not to be to");
        Bash.run(own, "chmod a+rwx .; [[ -z $1 ]] || chown nobody .", Bash.ROOT ? "root" : "");
        List<String> command = new ArrayList<>(Bash.UNPRIVILEGED);
        command.addAll(List.of(
                "bash", "-ec", """
                trap 'iskra down' EXIT
                id -u
                spark-submit --version 2>&1
                spark-submit "$0" words.txt
                master=$(iskra up --port 0 --executors 1 --executor-memory 512m)
                spark-submit --master "$master" "$0" words.txt
                spark-submit --master "$master" --deploy-mode cluster "$0" "$PWD/words.txt"
                iskra logs 1
                """, home.resolve("examples/iskra-examples.jar").toString()));

        Finished session = new Running(
                        command,
                        Map.of(
                                "JAVA_HOME", jdk.toString(),
                                "HOME", own.toString(),
                                "ISKRA_DATA", own.resolve("data").toString(),
                                "PATH", folder.resolve("path") + ":" + System.getenv("PATH")),
                        own)
                .await(Bash.LIMIT)
                .requireSuccess();

        assertThat(session.output()).doesNotStartWith("0").contains(", " + java);
        assertThat(session.output().split("3\tto\n2\tbe\n1\tnot\n1\tor\n", -1))
                .as(session.toString())
                .hasSize(4);
        assertThat(session.errors()).doesNotContain("WARNING", "Exception");
    }

    @Test
    void theLibrariesComeWithSourcesAndJavadoc() throws Exception {
        Path attached = Checkout.current().root().resolve("core/spark-api/target/attached");

        assertThat(Bash.run(attached, "for each in *.jar; do \"$JAVA_HOME/bin/jar\" tf $each; done"))
                .contains("org/apache/spark/api/java/JavaRDD.java", "org/apache/spark/api/java/JavaRDD.html");
    }

    /** This JVM's, or one that is installed beside it. */
    private static Path jdk(int version) throws IOException {
        Path own = Path.of(System.getProperty("java.home"));
        try (Stream<Path> beside = Files.list(own.getParent())) {
            for (Path jdk : Stream.concat(Stream.of(own), beside).toList()) {
                if (Files.exists(jdk.resolve("release"))
                        && Files.readString(jdk.resolve("release")).contains("JAVA_VERSION=\"" + version)) {
                    return jdk;
                }
            }
        }
        return org.junit.jupiter.api.Assumptions.abort("No JDK " + version + " is installed beside " + own);
    }
}

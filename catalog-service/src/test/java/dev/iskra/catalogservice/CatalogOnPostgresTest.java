package dev.iskra.catalogservice;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;

/** The same tests on a real PostgreSQL, whose programs are on the PATH or where Debian puts them. */
@Tag("full")
class CatalogOnPostgresTest extends CatalogTest {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private Path home;
    private int port;

    @Override
    List<String> startDatabase() throws Exception {
        // Outside the checkout, which the server's user may not be able to reach.
        home = Files.createTempDirectory("iskra-postgres");
        if (ROOT) {
            Files.setOwner(
                    home, home.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        Files.setPosixFilePermissions(
                Files.writeString(home.resolve("password"), "secret"), PosixFilePermissions.fromString("r--r--r--"));
        port = Broker.freePort();
        run(
                "initdb",
                "-D",
                "data",
                "-U",
                "iskra",
                "-A",
                "scram-sha-256",
                "--pwfile=password",
                "-E",
                "UTF8",
                "--locale=C",
                "--no-sync");
        run("pg_ctl", "-D", "data", "-l", "log", "-w", "-o", "-F -h 127.0.0.1 -k '' -p " + port, "start");
        return List.of(
                "--spring.datasource.url=jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                "--spring.datasource.username=iskra",
                "--spring.datasource.password=secret");
    }

    @Override
    void stopDatabase() throws Exception {
        run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop");
        org.springframework.util.FileSystemUtils.deleteRecursively(home);
    }

    @Override
    Restore backUp() throws Exception {
        run("pg_dump", "-h", "127.0.0.1", "-p", "" + port, "-U", "iskra", "-Fc", "-f", "backup", "postgres");
        return () -> run(
                "pg_restore", "-h", "127.0.0.1", "-p", "" + port, "-U", "iskra", "-d", "postgres", "--clean", "backup");
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String program, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(
                ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of());
        command.add(locate(program));
        command.addAll(List.of(arguments));
        Path output = home.resolve("output");
        ProcessBuilder launch = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        launch.environment().put("PGPASSWORD", "secret");
        int code = launch.start().waitFor();
        assertThat(code).as("%s said: %s", command, Files.readString(output)).isZero();
    }

    private static String locate(String program) {
        File[] versions =
                new File("/usr/lib/postgresql").listFiles(version -> new File(version, "bin/initdb").exists());
        return versions == null || versions.length == 0
                ? program
                : Collections.max(List.of(versions)) + "/bin/" + program;
    }
}

package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.tests.Engines.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Files and jars that a job names by their addresses on servers. */
@ExtendWith(Engines.Shared.class)
class RemoteFilesIT {
    private static final String FOUND = "[hello WordCount]\n";

    private static Engines engines;
    private static Path served;
    private static FileServers servers;

    @BeforeAll
    static void serveAFileAndAJar(Engines shared) throws Exception {
        engines = shared;
        served = engines.newFolder();
        Files.writeString(served.resolve("note.txt"), "hello");
        Files.copy(Checkout.current().jar("examples"), served.resolve("more.jar"));
        servers = new FileServers(served);
    }

    @AfterAll
    static void stopServers() {
        servers.close();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void addsFromEachKindOfAddress(Place place) throws Exception {
        for (String base :
                List.of(served.toString(), servers.http(), servers.https(), servers.http() + "/moved", servers.ftp())) {
            Finished job =
                    fetch(place, Map.of(), "trust=" + servers.keyStore(), base + "/note.txt", base + "/more.jar");

            assertThat(job.requireSuccess().output()).as(base).isEqualTo(FOUND);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM", "LIBRARY"})
    void settingsTakeAddressesAndLeaveNoCopies(Place place) throws Exception {
        Path scratch = engines.newFolder();
        Map<String, String> settings = Map.of(
                "spark.files",
                servers.http() + "/note.txt?version=2",
                "spark.jars",
                servers.ftp() + "/more.jar",
                "spark.local.dir",
                scratch.toString());

        assertThat(fetch(place, settings).requireSuccess().output()).isEqualTo(FOUND);
        assertThat(scratch).isEmptyDirectory();
    }

    @Tag("full")
    @Test
    void addsFromHdfs() throws Exception {
        try (MiniDFSCluster cluster = new MiniDFSCluster.Builder(
                        new Configuration(), engines.newFolder().toFile())
                .build()) {
            cluster.getFileSystem()
                    .copyFromLocalFile(
                            new org.apache.hadoop.fs.Path(served.toUri()), new org.apache.hadoop.fs.Path("/served"));
            String note = cluster.getURI() + "/served/note.txt";
            String jar = cluster.getURI() + "/served/more.jar";

            for (Place place : List.of(Place.LOCAL, Place.PLATFORM)) {
                assertThat(fetch(place, Map.of(), note, jar).requireSuccess().output())
                        .isEqualTo(FOUND);
                assertThat(fetch(place, Map.of("spark.files", note, "spark.jars", jar))
                                .requireSuccess()
                                .output())
                        .isEqualTo(FOUND);
            }
        }
    }

    @Test
    void explainsWhatItCannotFetch() throws Exception {
        assertThat(failureOf(servers.http() + "/absent.txt")).contains("/absent.txt does not exist");
        assertThat(failureOf(servers.http() + "/closed/note.txt?signature=secret"))
                .contains("/closed/note.txt", "answered 403")
                .doesNotContain("secret");
        assertThat(failureOf(servers.http() + "/short/note.txt")).contains("Cannot fetch", "/short/note.txt");
        assertThat(failureOf(servers.https() + "/note.txt")).contains("Cannot fetch", "certification path");
        assertThat(failureOf(servers.ftp().replace(":password", ":mistake") + "/note.txt"))
                .contains("Cannot fetch ftp://127.0.0.1:")
                .doesNotContain("mistake");
    }

    private static String failureOf(String address) throws Exception {
        Finished job = fetch(Place.LOCAL, Map.of(), address);
        assertThat(job.exitCode()).as("%s", job).isEqualTo(1);
        return job.errors();
    }

    private static Finished fetch(Place place, Map<String, String> settings, String... addresses) throws Exception {
        return engines.run(place, settings, "tests/jobs", "dev.iskra.tests.jobs.Fetching", addresses);
    }
}

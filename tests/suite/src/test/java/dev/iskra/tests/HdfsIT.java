package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A job reads from and saves to a real HDFS. */
@Tag("full")
@ExtendWith(Engines.Shared.class)
class HdfsIT {
    private static final int BLOCK_BYTES = 1 << 20;

    private static MiniDFSCluster cluster;
    private static FileSystem hdfs;

    @BeforeAll
    static void startHdfsWithAFileOfThreeBlocks(Engines engines) throws IOException {
        Configuration configuration = new Configuration();
        configuration.setLong("dfs.blocksize", BLOCK_BYTES);
        cluster = new MiniDFSCluster.Builder(configuration, engines.newFolder().toFile()).build();
        hdfs = cluster.getFileSystem();
        try (OutputStream out = hdfs.create(new Path("/text"))) {
            out.write("to be or not to be\n".repeat(150_000).getBytes(StandardCharsets.UTF_8));
        }
    }

    @AfterAll
    static void stopHdfs() {
        cluster.shutdown();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void countsWords(Place place, Engines engines) throws Exception {
        String output = hdfs.getUri() + "/counts/" + place;

        engines.start(place, "CountWords", hdfs.getUri() + "/text", output)
                .await(Engines.LIMIT)
                .requireSuccess();

        FileStatus[] files = hdfs.listStatus(new Path(output));
        assertThat(files)
                .extracting(file -> file.getPath().getName())
                .containsExactly("_SUCCESS", "part-00000", "part-00001", "part-00002");
        List<String> lines = new ArrayList<>();
        for (FileStatus file : files) {
            try (InputStream in = hdfs.open(file.getPath())) {
                new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().forEach(lines::add);
            }
        }
        assertThat(lines).containsExactlyInAnyOrder("(to,300000)", "(be,300000)", "(or,150000)", "(not,150000)");
    }

    @TestFactory
    Stream<DynamicTest> keepsDatasets(Engines engines) throws Exception {
        return CaseRun.with(engines, Place.PLATFORM, Map.of("iskra.store", hdfs.getUri() + "/store"), "SoundDatasets")
                .asDeclared();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void usesTheFileSystemThatHadoopsFolderNames(Place place, Engines engines) throws Exception {
        Map<String, String> environment = Servers.withSiteFile(
                engines, "core-site.xml", Map.of("fs.defaultFS", hdfs.getUri().toString()));

        StoreUse.check(
                engines.run(place, environment, Checkout.current().jar("tests/jobs"), StoreUse.JOB, place.name()),
                "standard");

        assertThat(hdfs.exists(new Path(hdfs.getHomeDirectory(), place + "/text/_SUCCESS")))
                .isTrue();
    }
}

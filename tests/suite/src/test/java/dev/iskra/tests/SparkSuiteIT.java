package dev.iskra.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Submission;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The tests of input, output and storage in Spark's own Java suite, on the platform. tests/spark-suites runs all locally. */
@ExtendWith(Engines.Shared.class)
class SparkSuiteIT {
    private static final String PACKAGE = "test/org/apache/spark";
    private static final List<String> TESTS = List.of(
            "binaryFiles",
            "binaryFilesCaching",
            "binaryRecords",
            "checkpointAndComputation",
            "checkpointAndRestore",
            "hadoopFile",
            "hadoopFileCompressed",
            "objectFilesOfComplexTypes",
            "objectFilesOfInts",
            "persist",
            "readWithNewAPIHadoopFile",
            "sequenceFile",
            "testGetPersistentRDDs",
            "textFiles",
            "textFilesCompressed",
            "wholeTextFiles",
            "writeWithNewAPIHadoopFile");

    @Test
    void filesAndStorage(Engines engines) throws Exception {
        String master = engines.platform().master();
        List<String> jars = new ArrayList<>();
        Path changed = engines.newFolder();
        for (Path library : Checkout.current().classPath("tests/spark-suites/target/classpath")) {
            String name = library.getFileName().toString();
            if (name.endsWith("-tests.jar")) {
                copySuite(library, master, changed);
            } else if (name.startsWith("junit-") || name.startsWith("opentest4j")) {
                jars.add(library.toString());
            }
        }
        Path jar = engines.newFolder().resolve("suite.jar");
        Path helpers = Checkout.current().root().resolve("tests/spark-suites/target/test-classes");
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "cf",
                                jar.toString(),
                                "-C",
                                changed.toString(),
                                ".",
                                "-C",
                                helpers.toString(),
                                "."))
                .isZero();

        // The suite was written for one core, and expects a saved collection in one file.
        Map<String, String> settings = Map.of("spark.jars", String.join(",", jars), "spark.default.parallelism", "1");

        Finished job = engines.iskra()
                .submit(new Submission(master, "1g", settings, jar, "dev.iskra.tests.SuiteJob", TESTS))
                .await(Engines.LIMIT);
        assertThat(job.requireSuccess().output().strip()).as(job.errors()).isEqualTo(Integer.toString(TESTS.size()));
    }

    /** The suite names its master in a constant, which is all that changes. */
    private static void copySuite(Path library, String master, Path target) throws IOException {
        Path folder = Files.createDirectories(target.resolve(PACKAGE));
        try (FileSystem classes = FileSystems.newFileSystem(library);
                DirectoryStream<Path> files = Files.newDirectoryStream(classes.getPath(PACKAGE), "JavaAPISuite*")) {
            for (Path file : files) {
                Files.copy(file, folder.resolve(file.getFileName().toString()));
            }
        }
        Path suite = folder.resolve("JavaAPISuite.class");
        String bytes = Files.readString(suite, ISO_8859_1);
        assertThat(bytes).containsOnlyOnce(constant("local"));
        Files.writeString(suite, bytes.replace(constant("local"), constant(master)), ISO_8859_1);
    }

    private static String constant(String text) {
        return "\1\0" + (char) text.length() + text;
    }
}

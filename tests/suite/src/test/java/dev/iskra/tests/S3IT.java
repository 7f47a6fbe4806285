package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Jobs use an S3 server on loopback. The endpoint, region and credentials are fixed, so no client looks for any. */
@Tag("full")
@ExtendWith(Engines.Shared.class)
class S3IT {
    private static final String SECRET = "test-secret";

    private static Running server;
    private static Path bucket;
    private static String endpoint;

    @BeforeAll
    static void startS3(Engines engines) throws Exception {
        Path folder = engines.newFolder();
        bucket = Files.createDirectories(folder.resolve("buckets/bucket"));
        int port = freePort();
        endpoint = "http://127.0.0.1:" + port;
        Path properties = Files.write(
                folder.resolve("s3proxy.conf"),
                List.of(
                        "s3proxy.endpoint=" + endpoint,
                        "s3proxy.authorization=aws-v2-or-v4",
                        "s3proxy.identity=test-key",
                        "s3proxy.credential=" + SECRET,
                        "s3proxy.ignore-unknown-headers=true",
                        "jclouds.provider=filesystem",
                        "jclouds.filesystem.basedir=" + bucket.getParent()));
        server = Servers.start(
                "tests/s3-server", folder, List.of("org.gaul.s3proxy.Main", "--properties", properties.toString()));
        Servers.awaitReady(server, () -> {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return socket.isConnected();
            }
        });
    }

    @AfterAll
    static void stopS3() throws IOException {
        server.close();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void savesAndReads(Place place, Engines engines) throws Exception {
        StoreUse.check(
                run(engines, place, place.name(), "fs.s3a.secret.key=" + SECRET), () -> filesBelow(place.name()));
    }

    @Test
    void theStoresOwnCommitterIsKept(Engines engines) throws Exception {
        StoreUse.check(
                run(engines, Place.PLATFORM, "magic", "fs.s3a.secret.key=" + SECRET, "fs.s3a.committer.name=magic"),
                () -> filesBelow("magic"));

        assertThat(bucket.resolve("magic/pairs/_SUCCESS")).content().contains("\"committer\" : \"magic\"");
    }

    @Test
    void aWrongSecretIsRefused(Engines engines) throws Exception {
        assertThat(run(engines, Place.PLATFORM, "refused", "fs.s3a.secret.key=wrong")
                        .errors())
                .contains("s3a://bucket/refused", "403");
    }

    @Test
    void theMissingConnectorIsNamed(Engines engines) throws Exception {
        assertThat(engines.run(Place.LOCAL, settings(), "tests/jobs", StoreUse.JOB, "s3a://bucket/none")
                        .errors())
                .contains("S3 connector");
    }

    private static Finished run(Engines engines, Place place, String folder, String... given) throws Exception {
        Map<String, String> settings = settings();
        settings.put(
                "spark.jars",
                Checkout.current()
                        .root()
                        .resolve("connectors/s3/target/dist/iskra-s3.jar")
                        .toString());
        return engines.run(
                place,
                settings,
                "tests/jobs",
                StoreUse.JOB,
                Stream.concat(Stream.of("s3a://bucket/" + folder), Stream.of(given))
                        .toArray(String[]::new));
    }

    private static Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>();
        Map.of(
                        "endpoint",
                        endpoint,
                        "endpoint.region",
                        "us-east-1",
                        "path.style.access",
                        "true",
                        "access.key",
                        "test-key",
                        "aws.credentials.provider",
                        "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
                        "retry.limit",
                        "1",
                        "attempts.maximum",
                        "1")
                .forEach((key, value) -> settings.put("spark.hadoop.fs.s3a." + key, value));
        return settings;
    }

    private static List<String> filesBelow(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(bucket.resolve(folder))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> bucket.resolve(folder).relativize(file).toString())
                    .toList();
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}

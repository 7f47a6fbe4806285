package dev.iskra.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import dev.iskra.tests.Engines.Place;
import dev.iskra.tests.shipping.LoneServices;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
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

    private static String endpoint;

    @BeforeAll
    static void startS3(Engines engines) throws Exception {
        Path folder = engines.newFolder();

        int port = LoneServices.freePort();
        endpoint = "http://127.0.0.1:" + port;
        Path properties = Files.write(
                folder.resolve("s3proxy.conf"),
                List.of(
                        "s3proxy.endpoint=" + endpoint,
                        "s3proxy.authorization=aws-v2-or-v4",
                        "s3proxy.identity=test-key",
                        "s3proxy.credential=" + SECRET,
                        "s3proxy.ignore-unknown-headers=true",
                        "jclouds.provider=transient",
                        "jclouds.identity=unused",
                        "jclouds.credential=unused"));
        server = Servers.start(
                "tests/s3-server", folder, List.of("org.gaul.s3proxy.Main", "--properties", properties.toString()));
        Servers.awaitReady(server, S3IT::createBucket);
    }

    @AfterAll
    static void stopS3() throws IOException {
        server.close();
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void savesAndReads(Place place, Engines engines) throws Exception {
        StoreUse.check(run(engines, place, place.name(), "fs.s3a.secret.key=" + SECRET), "standard");
    }

    @Test
    void theStoresOwnCommitterIsKept(Engines engines) throws Exception {
        StoreUse.check(
                run(engines, Place.PLATFORM, "magic", "fs.s3a.secret.key=" + SECRET, "fs.s3a.committer.name=magic"),
                "magic");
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

    @Test
    void servicesKeepTheirStoreThere(Engines engines) throws Exception {
        Map<String, String> site = new HashMap<>(Map.of("fs.s3a.secret.key", SECRET));
        settings().forEach((key, value) -> site.put(key.substring("spark.hadoop.".length()), value));
        Map<String, String> variables = new HashMap<>(Servers.withSiteFile(engines, "core-site.xml", site));
        variables.putAll(Map.of("ISKRA_STORE", "s3a://bucket/store", "ISKRA_CLASSPATH", connector()));
        Path text = Files.writeString(engines.newFolder().resolve("text"), "to be or not to be");

        try (LoneServices platform = new LoneServices(engines.newFolder(), variables)) {
            platform.start();
            Path counter = Checkout.current().jar("examples");

            // A batch's jar and log go through the store.
            platform.submit("--deploy-mode", "cluster", counter, text).requireSuccess();
            assertThat(platform.submit(counter, text).requireSuccess().output())
                    .isEqualTo("2\tbe\n2\tto\n1\tnot\n1\tor\n");
            assertThat(platform.submit(
                                    "--class",
                                    "dev.iskra.tests.jobs.CountWords",
                                    Checkout.current().jar("tests/jobs"),
                                    text,
                                    "catalog://words")
                            .errors())
                    .contains("Datasets need a store that renames a folder in one step");
        }
    }

    private static String connector() {
        return Checkout.current()
                .root()
                .resolve("connectors/s3/target/dist/iskra-s3.jar")
                .toString();
    }

    private static Finished run(Engines engines, Place place, String folder, String... given) throws Exception {
        Map<String, String> settings = settings();
        settings.put("spark.jars", connector());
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

    /** Signed in S3's older way, which takes one line. */
    private static boolean createBucket() throws Exception {
        String date = DateTimeFormatter.ofPattern("EEE, dd MMM yyyy HH:mm:ss 'GMT'", Locale.US)
                .format(ZonedDateTime.now(ZoneOffset.UTC));
        Mac mac = Mac.getInstance("HmacSHA1");
        mac.init(new SecretKeySpec(SECRET.getBytes(UTF_8), "HmacSHA1"));
        String signature =
                Base64.getEncoder().encodeToString(mac.doFinal(("PUT\n\n\n" + date + "\n/bucket").getBytes(UTF_8)));
        HttpRequest request = HttpRequest.newBuilder(URI.create(endpoint + "/bucket"))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Date", date)
                .header("Authorization", "AWS test-key:" + signature)
                .PUT(HttpRequest.BodyPublishers.noBody())
                .build();
        HttpResponse<String> response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return true;
    }
}

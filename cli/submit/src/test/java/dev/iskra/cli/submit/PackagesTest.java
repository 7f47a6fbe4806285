package dev.iskra.cli.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.BasicAuthenticator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.iskra.engine.Settings;
import java.io.IOException;
import java.net.Authenticator;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The repository is served on loopback behind a password, and an empty folder stands in for the default one. */
class PackagesTest {
    @TempDir
    Path folder;

    private final AtomicInteger wrongPasswords = new AtomicInteger();
    private HttpServer server;
    private String address;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer).setAuthenticator(new BasicAuthenticator("packages") {
            @Override
            public boolean checkCredentials(String user, String password) {
                boolean right = user.equals("me") && password.equals("p@ss");
                wrongPasswords.addAndGet(right ? 0 : 1);
                return right;
            }
        });
        server.start();
        address = "http://me:p%40ss@127.0.0.1:" + server.getAddress().getPort() + "/served";
        publish(
                "app",
                "1",
                needs("test.iskra", "util", "1", "compile")
                        + needs("test.iskra", "runs", "1", "runtime")
                        + needs("test.iskra", "tests", "1", "test")
                        + needs("org.apache.spark", "spark-core_2.13", "0-absent", "compile")
                        + needs("org.scala-lang", "scala-library", "0-absent", "compile"));
        publish("util", "1", "");
        publish("util", "2", "");
        publish("runs", "1", "");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void findsWhatAPackageNeedsToRunExceptSpark() throws IOException {
        assertThat(names("test.iskra:app:1", Map.of())).containsExactly("app-1.jar", "util-1.jar", "runs-1.jar");
        assertThat(Authenticator.getDefault()).isNull();
    }

    @Test
    void takesTheLatestOfTwoVersionsAndLeavesOutTheExcluded() throws IOException {
        assertThat(names("test.iskra:app:1, test.iskra:util:2", Map.of("spark.jars.excludes", "test.iskra:ru*")))
                .containsExactly("app-1.jar", "util-2.jar");
    }

    @Test
    void needsNoRepositoryTheSecondTime() throws IOException {
        List<String> first = names("test.iskra:app:1", Map.of());
        server.stop(0);
        assertThat(names("test.iskra:app:1", Map.of())).isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fetchesASnapshotAgainWhenItHasChanged(boolean served) throws IOException {
        Path jar = publish("app", "2-SNAPSHOT", "");
        Map<String, String> repository = Map.of(
                Repositories.KEY, served ? address : folder.resolve("served").toString());
        assertThat(resolve("test.iskra:app:2-SNAPSHOT", repository).get(0)).hasContent("app");

        FileTime later = FileTime.from(Instant.now().plusSeconds(60));
        Files.setLastModifiedTime(Files.writeString(jar, "rebuilt"), later);
        Files.setLastModifiedTime(jar.resolveSibling("app-2-SNAPSHOT.pom"), later);
        assertThat(resolve("test.iskra:app:2-SNAPSHOT", repository).get(0)).hasContent("rebuilt");
    }

    @Test
    void takesTheJarFromALaterRepositoryIfTheFirstHasOnlyItsPom() throws IOException {
        Path jar = folder.resolve("served/test/iskra/util/1/util-1.jar");
        Files.move(
                jar,
                Files.createDirectories(folder.resolve("default/test/iskra/util/1"))
                        .resolve("util-1.jar"));
        assertThat(names("test.iskra:util:1", Map.of())).containsExactly("util-1.jar");
    }

    @Test
    void takesIvysOwnSettings() throws IOException {
        Path file = Files.writeString(folder.resolve("ivy.xml"), """
            <ivysettings><settings defaultResolver="own"/>
            <resolvers><ibiblio name="own" m2compatible="true" root="%s"/></resolvers></ivysettings>""".formatted(
                        folder.resolve("served").toUri()));
        assertThat(names("test.iskra:util:1", Map.of("spark.jars.ivySettings", file.toString(), Repositories.KEY, "")))
                .containsExactly("util-1.jar");
    }

    @Test
    void namesWhatItCannotGet() throws IOException {

        assertThatThrownBy(() -> names("test.iskra:app", Map.of()))
                .hasMessage("--packages takes GROUP:ARTIFACT:VERSION, not 'test.iskra:app'.");
        assertThatThrownBy(() ->
                        names("test.iskra:runs:1", Map.of(Repositories.KEY, address.replace("p%40ss", "mistake"))))
                .hasMessageContaining("test.iskra:runs:1")
                .hasMessageContaining("the login is missing or wrong")
                .hasMessageNotContaining("mistake");
        assertThat(wrongPasswords).hasValue(1);
        assertThatThrownBy(() -> names("test.iskra:absent:1", Map.of()))
                .hasMessageStartingWith("Cannot get test.iskra:absent:1. Check the name");
        Files.writeString(folder.resolve("served/test/iskra/util/1/util-1.jar.sha1"), "0".repeat(40));
        assertThatThrownBy(() -> names("test.iskra:util:1", Map.of()))
                .hasMessageContainingAll("the jar of test.iskra:util:1", "invalid sha1");
        server.stop(0);
        assertThatThrownBy(() -> names("test.iskra:util:2", Map.of())).hasMessageContaining("Connection refused");
    }

    private List<String> names(String packages, Map<String, String> more) throws IOException {
        return resolve(packages, more).stream()
                .map(jar -> jar.getFileName().toString())
                .toList();
    }

    private List<Path> resolve(String packages, Map<String, String> more) throws IOException {
        Map<String, String> settings = new HashMap<>(Map.of(
                "spark.jars.packages",
                packages,
                "spark.jars.ivy",
                folder.resolve("ivy").toString(),
                Repositories.KEY,
                address));
        settings.putAll(more);
        return new Packages(
                        new Settings(settings),
                        Map.of(
                                "DEFAULT_ARTIFACT_REPOSITORY",
                                folder.resolve("default").toString()),
                        false)
                .resolve();
    }

    private Path publish(String name, String version, String dependencies) throws IOException {
        Path place = Files.createDirectories(folder.resolve("served/test/iskra/" + name + "/" + version));
        Files.writeString(
                place.resolve(name + "-" + version + ".pom"),
                "<project><groupId>test.iskra</groupId><artifactId>%s</artifactId><version>%s</version><dependencies>%s</dependencies></project>"
                        .formatted(name, version, dependencies));
        return Files.writeString(place.resolve(name + "-" + version + ".jar"), name);
    }

    private static String needs(String group, String name, String version, String scope) {
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope></dependency>"
                .formatted(group, name, version, scope);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Path file = folder.resolve(exchange.getRequestURI().getPath().substring(1));
            if (Files.isRegularFile(file)) {
                exchange.getResponseHeaders()
                        .add(
                                "Last-Modified",
                                DateTimeFormatter.RFC_1123_DATE_TIME.format(Files.getLastModifiedTime(file)
                                        .toInstant()
                                        .atOffset(ZoneOffset.UTC)));
            }
            if (Files.isRegularFile(file) && exchange.getRequestMethod().equals("GET")) {
                exchange.sendResponseHeaders(200, Files.size(file));
                Files.copy(file, exchange.getResponseBody());
            } else {
                exchange.sendResponseHeaders(Files.isRegularFile(file) ? 200 : 404, -1);
            }
        }
    }
}

package dev.iskra.cli.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.protocol.Routes;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** One real platform serves all of these. Those that end it run last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PlatformIT {
    private static final String[] UP = {"up", "--port=0", "--executors=2", "--cores=1", "--executor-memory=256m"};

    private static Shell shell;
    private static DataFolder data;
    private static String master;

    @BeforeAll
    static void up() throws Exception {
        shell = Shell.fresh("platform");
        data = new DataFolder(shell.data());
        Files.writeString(shell.data().resolve("words.txt"), "b a\nB, c b a\n");
        master = shell.iskra((Object[]) UP).success().strip();
    }

    @AfterAll
    static void down() throws Exception {
        shell.iskra("down").success();
    }

    private static void countWords() throws Exception {
        assertThat(shell.submit("--master", master, Jars.wordCount(), "words.txt"))
                .isEqualTo(new Shell.Result(0, "3\tb\n2\ta\n1\tc\n", ""));
    }

    private static HttpURLConnection get(String url) throws IOException {
        return (HttpURLConnection) URI.create(url).toURL().openConnection();
    }

    private static String history() throws IOException {
        HttpURLConnection request = get(data.layout().the(Role.GATEWAY).url() + "/api/v1/applications");
        request.setRequestProperty("Authorization", "Bearer " + data.token());
        try (InputStream body = request.getInputStream()) {
            return new String(body.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static Set<String> topics(String password) throws Exception {
        try (Admin admin = Admin.create(Map.of(
                "bootstrap.servers",
                data.layout().kafkaServers(),
                "security.protocol",
                "SASL_PLAINTEXT",
                "sasl.mechanism",
                "PLAIN",
                "sasl.jaas.config",
                "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"iskra\" password=\""
                        + password + "\";"))) {
            return admin.listTopics().names().get();
        }
    }

    private static void kill(String name) throws Exception {
        KnownProcess process = KnownProcess.of(shell.pid(name));
        process.kill();
        Shell.await(name + " is dead", () -> !process.isAlive());
    }

    private static void killAndAwaitRestart(String name) throws Exception {
        long before = shell.pid(name);
        kill(name);
        Shell.await(
                name + " is back",
                () -> shell.pid(name) != before && shell.iskra("status").exitCode() == 0);
    }

    @Test
    @Order(1)
    void runsAJobAsSoonAsUpReturns() throws Exception {
        assertThat(master).matches("iskra://127\\.0\\.0\\.1:\\d+");
        countWords();
        assertThat(shell.services()).hasSize(7);
        assertThat(shell.iskra("status").success())
                .containsPattern("executor-2 +" + shell.pid("executor-2"))
                .contains("ready at " + master);
    }

    @Test
    void aSecondUpChangesNothing() throws Exception {
        List<ProcessHandle> before = shell.services();
        assertThat(shell.iskra("up").success().strip()).isEqualTo(master);
        assertThat(shell.iskra("up", "--executors=3").failure(1)).contains("already runs with --executors=2");
        assertThat(shell.services()).containsExactlyInAnyOrderElementsOf(before);
    }

    @Test
    void keepsItsSecrets() throws Exception {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(shell.data())))
                .isEqualTo("rwx------");
        for (String secret : List.of("token", "kafka-password")) {
            assertThat(PosixFilePermissions.toString(
                            Files.getPosixFilePermissions(shell.data().resolve(secret))))
                    .isEqualTo("rw-------");
        }
        for (Layout.Place place : data.layout().places()) {
            Process ps = new ProcessBuilder("ps", "-ww", "-o", "args=", "-p", Long.toString(shell.pid(place.name())))
                    .start();
            String commandLine = new String(ps.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(commandLine).contains(place.role().mainClass).doesNotContain(data.token(), data.kafkaPassword());
            assertThat(data.log(place.name())).content().doesNotContain(data.token(), data.kafkaPassword());
        }
    }

    @Test
    void everyServiceWantsTheToken() throws Exception {
        for (Role role : Role.SERVICES) {
            for (String path : List.of("/actuator/prometheus", "/api/v1/platform", Routes.JARS + "/00")) {
                assertThat(get(data.layout().the(role).url() + path).getResponseCode())
                        .as(role + path)
                        .isEqualTo(401);
            }
        }
        assertThat(shell.with("ISKRA_TOKEN", "wrong")
                        .submit("--master", master, Jars.wordCount(), "words.txt")
                        .failure(1))
                .contains("refused the access token")
                .hasLineCount(1);
    }

    @Test
    void theBrokerWantsItsPassword() throws Exception {
        assertThat(topics(data.kafkaPassword())).contains("iskra.inbox");
        assertThatThrownBy(() -> topics("wrong")).hasCauseInstanceOf(SaslAuthenticationException.class);
    }

    @Test
    void explainsFailuresOnThePlatform() throws Exception {
        assertThat(shell.submit("--master", master, Jars.wordCount(), "absent.txt")
                        .failure(1))
                .isEqualTo("iskra: Input path does not exist: " + shell.data().resolve("absent.txt"));
        assertThat(shell.submit("--master", master, "--class", Jars.JOBS, Jars.jobs(shell.data()), "fail")
                        .failure(1))
                .containsOnlyOnce("a task's own")
                .contains(Jars.JOBS + ".refuse(Jobs.java:")
                .doesNotContain("dev.iskra.engine");
    }

    @Test
    void explainsAnUnreachableGateway() throws Exception {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            assertThat(shell.submit(
                                    "--master",
                                    "iskra://127.0.0.1:" + deaf.getLocalPort(),
                                    Jars.wordCount(),
                                    "words.txt")
                            .failure(1))
                    .contains("Cannot reach the gateway")
                    .hasLineCount(1);
        }
    }

    @Test
    void namesAPortThatIsTaken() throws Exception {
        Shell other = Shell.fresh("taken");
        int port = data.layout().shape().port();
        assertThat(other.iskra("up", "--port", port).failure(1))
                .contains("port " + port, "--port")
                .hasLineCount(1);
        assertThat(other.iskra("status").exitCode()).isEqualTo(3);
    }

    @Test
    void namesAServiceThatCannotStartAndLeavesNothing() throws Exception {
        Shell other = Shell.fresh("refused").with("ISKRA_KAFKA_USER", "iskra").with("ISKRA_KAFKA_PASSWORD", "wrong");
        assertThat(other.iskra(
                                "up",
                                "--port=0",
                                "--executors=1",
                                "--kafka",
                                data.layout().kafkaServers())
                        .failure(1))
                .contains("could not start", "Authentication failed")
                .hasLineCount(1);
        assertThat(other.services()).isEmpty();
    }

    @Test
    void restartsAKilledExecutorAndScheduler() throws Exception {
        killAndAwaitRestart("executor-1");
        killAndAwaitRestart("scheduler-1");
        countWords();
    }

    @Test
    @Tag("full")
    void restartsTheOtherProcesses() throws Exception {
        for (String name : List.of("broker-1", "block-1", "gateway-1", "catalog-1")) {
            killAndAwaitRestart(name);
            countWords();
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void downLeavesNoProcessAndLosesNoState() throws Exception {
        countWords();
        Shell.await("the catalog has the job", () -> history().contains("Word count"));
        String token = data.token();
        KnownProcess supervisor = KnownProcess.of(shell.pid(Supervisor.NAME));
        shell.iskra("down").success();
        assertThat(supervisor.isAlive()).isFalse();
        assertThat(shell.services()).isEmpty();
        assertThat(shell.iskra("status").exitCode()).isEqualTo(3);

        master = shell.iskra((Object[]) UP).success().strip();
        assertThat(data.token()).isEqualTo(token);
        assertThat(history()).contains("Word count");
        countWords();

        kill(Supervisor.NAME);
        assertThat(shell.services()).hasSize(7);
        assertThat(shell.iskra("status").exitCode()).isEqualTo(1);
        shell.iskra("down").success();
        assertThat(shell.services()).isEmpty();
        assertThat(data.run()).isDirectoryNotContaining("glob:**.pid");
    }
}

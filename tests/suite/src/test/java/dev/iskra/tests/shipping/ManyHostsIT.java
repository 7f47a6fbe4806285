package dev.iskra.tests.shipping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The archive's services, each on a host of its own, with TLS between them. It takes root, to make the hosts. */
@Tag("full")
class ManyHostsIT {
    private static final String TOKEN = "a-token-that-is-long-enough";
    private static final String MASTER = "iskra+tls://gateway:7077";
    private static final List<String> SERVICES = List.of(
            "scheduler-1", "scheduler-2", "block-1", "block-2", "executor-1", "executor-2", "catalog", "gateway");
    private static final Map<String, Integer> PORTS =
            Map.of("gateway", 7077, "scheduler", 7081, "executor", 7082, "block", 7083, "catalog", 7084);
    private static final Map<String, Daemon> RUNNING = new LinkedHashMap<>();

    @TempDir
    static Path folder;

    private static Path home;
    private static Network network;
    private static Surroundings surroundings;

    @BeforeAll
    static void startEverything() throws Exception {
        assumeTrue(Bash.ROOT, "Only root can make network namespaces");
        Bash.run(folder, "chmod a+rx .");
        home = Archive.unpack(folder);
        network = new Network(
                folder,
                Stream.of(SERVICES, Surroundings.HOSTS, List.of("laptop", "spare"))
                        .flatMap(List::stream)
                        .toList());
        network.build();
        surroundings = new Surroundings(network, folder, home);
        Files.writeString(home.resolve("conf/iskra.properties"), """
                server.address=0.0.0.0
                iskra.store=hdfs://hdfs:8020/iskra
                iskra.kafka.servers=kafka-1:9093,kafka-2:9093,kafka-3:9093
                iskra.kafka.user=iskra
                iskra.kafka.mechanism=SCRAM-SHA-512
                iskra.kafka.ca=%1$s/ca.crt
                iskra.kafka.prefix=lab
                iskra.tls.certificate=%1$s/iskra.crt
                iskra.tls.key=%1$s/iskra.key
                iskra.tls.ca=%1$s/ca.crt
                iskra.tls.peer-name=workers.iskra
                iskra.executor.slots=2
                iskra.drivers.master=%2$s
                iskra.catalog.url=https://catalog:7084
                spring.datasource.url=jdbc:postgresql://postgres/postgres
                spring.datasource.username=iskra
                """.formatted(folder, MASTER));
        for (String host : SERVICES) {
            RUNNING.put(host, startService(host, roleOf(host)));
        }
        for (String host : SERVICES) {
            awaitReady(host);
        }
    }

    @AfterAll
    static void stopEverything() throws IOException {
        if (network != null) {
            network.close();
        }
    }

    @Test
    void oneJobOutlastsCutCablesARollingRestartAndALostBroker() throws Exception {
        try (Running job = submit(
                trusting(),
                "--class",
                "dev.iskra.tests.jobs.LongHaul",
                Checkout.current().jar("tests/jobs"),
                "hdfs://hdfs:8020/haul",
                "hurry")) {
            await().atMost(Bash.LIMIT)
                    .ignoreExceptions()
                    .until(() ->
                            !job.isAlive() || get("platform").path("backlog").asInt() > 500);
            for (String host : List.of("executor-1", "block-1")) {
                network.plug(host, false);
                awaitRoster(job, roster -> !roster.toString().contains(network.addressOf(host) + ":"));
                network.plug(host, true);
                awaitWhole(job);
            }
            for (String host : SERVICES) {
                RUNNING.get(host).restart();
                awaitReady(host);
                awaitWhole(job);
            }
            surroundings.brokers.get(2).close();
            Files.createFile(network.diskOf("laptop").resolve("hurry"));

            assertThat(job.await(Bash.LIMIT).requireSuccess().output())
                    .isEqualTo("[{0=14999700000, 1=14999850000, 2=15000000000, 3=15000150000}, 200000, true]\n");
        }
        assertThat(RUNNING.get("executor-1").log()).contains("declared this executor lost");
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().untilAsserted(() -> {
            JsonNode haul = get("applications")
                    .valueStream()
                    .filter(each -> each.path("name").asString().equals("long haul"))
                    .findAny()
                    .orElseThrow();
            assertThat(get("applications/" + haul.path("id").asString() + "/jobs")
                            .findValuesAsString("status"))
                    .containsExactly("SUCCEEDED", "SUCCEEDED", "SUCCEEDED");
        });
    }

    @Test
    void everyBrokerHasTheTopicsUnderThePrefix() throws Exception {
        for (String broker : Surroundings.BROKERS) {
            assertThat(Bash.run(network.diskOf(broker), "ls kafka").lines())
                    .contains(
                            "lab.inbox-0",
                            "lab.tasks-15",
                            "lab.replies-0",
                            "lab.events-3",
                            "lab.submissions-0",
                            "lab.submissions.dlq-0")
                    .noneMatch(name -> name.startsWith("iskra"));
        }
    }

    @Test
    void aBatchsDriverReachesTheGatewayOverTls() throws Exception {
        submit(
                        trusting(),
                        "--deploy-mode",
                        "cluster",
                        "--class",
                        "dev.iskra.tests.jobs.CountWords",
                        Checkout.current().jar("tests/jobs"),
                        home.resolve("LICENSE"),
                        "catalog://words")
                .await(Bash.LIMIT)
                .requireSuccess();

        assertThat(submit(trusting(), home.resolve("examples/iskra-examples.jar"), "catalog://words")
                        .await(Bash.LIMIT)
                        .requireSuccess()
                        .output())
                .contains("\tlicense\n");
    }

    @Test
    void aClientIsToldWhatTlsNeeds() throws Exception {
        Path jar = home.resolve("examples/iskra-examples.jar");

        assertThat(submit(Map.of("ISKRA_TOKEN", TOKEN), jar, "text")
                        .await(Bash.LIMIT)
                        .errors())
                .contains("GATEWAY_UNREACHABLE", "ISKRA_TLS_CA");
        assertThat(submit(trusting(), "--master", "iskra+tls://" + network.addressOf("gateway") + ":7077", jar, "text")
                        .await(Bash.LIMIT)
                        .errors())
                .contains("GATEWAY_UNREACHABLE", "host name");
        assertThat(submit(trusting(), "--master", "iskra://gateway:7077", jar, "text")
                        .await(Bash.LIMIT)
                        .errors())
                .contains("iskra+tls://");
    }

    @Test
    void aRenewedCertificateIsServedWithNoRestart() throws Exception {
        String[] byItsNewName = {"--connect-to", "::gateway:", "https://renewed.iskra:7077/actuator/health"};
        assertThat(curl(byItsNewName).errors()).contains("subject name");

        Bash.run(folder, """
                openssl req -x509 -key iskra.key -days 2 -subj /CN=iskra -CA ca.crt -CAkey ca.key -out renewed.crt \\
                  -addext basicConstraints=CA:FALSE \\
                  -addext subjectAltName=DNS:gateway,DNS:catalog,DNS:workers.iskra,DNS:renewed.iskra
                mv renewed.crt iskra.crt
                """);

        // The reload waits for ten quiet seconds in the folder, and each call leaves its output there.
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofSeconds(15))
                .until(() -> curl(byItsNewName).exitCode() == 0);
    }

    @Test
    void noPortAnswersWithoutTheToken() throws Exception {
        for (String host : SERVICES) {
            assertThat(curl(
                                    "-o",
                                    "/dev/null",
                                    "-w",
                                    "%{http_code}",
                                    "--connect-to",
                                    "::" + host + ":",
                                    urlOf(host) + "/actuator/prometheus")
                            .output())
                    .as(host)
                    .isEqualTo("401");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            block     | --iskra.kafka.password=wrong                  | Check iskra.kafka.user, iskra.kafka.password
            block     | --iskra.kafka.ca=FOLDER/iskra.crt             | Set iskra.kafka.ca to
            block     | --iskra.kafka.prefix=other                    | iskra.store is hdfs://hdfs:8020/iskra, whose folder
            block     | --iskra.store=hdfs://nowhere/iskra            | iskra.store is hdfs://nowhere/iskra, which cannot be written
            block     | --iskra.tls.key=FOLDER/kafka.key              | iskra.tls.key does not belong to iskra.tls.certificate
            block     | --iskra.tls.peer-name=other                   | iskra.tls.peer-name or iskra.advertised-host
            block     | --iskra.token=short                           | iskra.token has under 16 characters
            executor  | --iskra.drivers.master=                       | iskra.drivers.master is not set
            scheduler | --server.address=10.77.0.250                  | Cannot listen at server.address
            catalog   | --spring.datasource.password=wrong            | spring.datasource.password
            """)
    void aWrongSettingStopsTheStartWithItsNameAndTheRemedy(String role, String setting, String said) throws Exception {
        try (Daemon service = startService("spare", role, setting.replace("FOLDER", folder.toString()))) {
            assertThat(service.awaitExit()).isEqualTo(1);
            assertThat(service.log().substring(service.log().indexOf("Description:") + 1))
                    .contains("INVALID_SETTING", said)
                    .doesNotContain("\tat ");
            assertThat(service.log())
                    .doesNotContain(TOKEN, Surroundings.KAFKA_PASSWORD, Surroundings.DATABASE_PASSWORD);
        }
    }

    private static Daemon startService(String host, String role, String... settings) throws IOException {
        return network.start(
                host,
                Map.of(
                        "ISKRA_TOKEN",
                        TOKEN,
                        "ISKRA_KAFKA_PASSWORD",
                        Surroundings.KAFKA_PASSWORD,
                        "SPRING_DATASOURCE_PASSWORD",
                        Surroundings.DATABASE_PASSWORD,
                        "ISKRA_JAVA_OPTS",
                        "-Xmx512m -XX:+UseSerialGC"),
                Stream.concat(Stream.of(home.resolve("bin/iskra").toString(), "run", role), Stream.of(settings))
                        .toList());
    }

    private static void awaitReady(String host) throws IOException {
        RUNNING.get(host)
                .awaitUntil(() ->
                        curl("--fail", "--connect-to", "::" + host + ":", urlOf(host) + "/actuator/health/readiness")
                                        .exitCode()
                                == 0);
    }

    /** Both block servers are there, and both executors run tasks. */
    private static void awaitWhole(Running job) throws Exception {
        awaitRoster(
                job,
                roster -> roster.path("blockServers").size() == 2
                        && roster.path("executors")
                                        .valueStream()
                                        .filter(executor ->
                                                executor.path("tasks").asInt() > 0
                                                        && !executor.path("draining")
                                                                .asBoolean())
                                        .count()
                                == 2);
    }

    private static void awaitRoster(Running job, java.util.function.Predicate<JsonNode> wanted) throws Exception {
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .until(() -> !job.isAlive() || wanted.test(get("platform")));
        if (!job.isAlive()) {
            throw new AssertionError("The job has ended early: " + job.await(Bash.LIMIT));
        }
    }

    private static JsonNode get(String route) throws Exception {
        return JsonMapper.shared()
                .readTree(curl("--fail", "-H", "Authorization: Bearer " + TOKEN, "https://gateway:7077/api/v1/" + route)
                        .requireSuccess()
                        .output());
    }

    private static Finished curl(String... arguments) throws Exception {
        return network.run(
                        "laptop",
                        Map.of(),
                        Stream.concat(
                                        Stream.of(
                                                "curl",
                                                "-sS",
                                                "-m",
                                                "10",
                                                "--noproxy",
                                                "*",
                                                "--cacert",
                                                folder + "/ca.crt"),
                                        Stream.of(arguments))
                                .toList())
                .await(Bash.LIMIT);
    }

    private static Running submit(Map<String, String> environment, Object... arguments) throws IOException {
        return network.run(
                "laptop",
                environment,
                Stream.concat(Stream.of(home.resolve("bin/spark-submit"), "--master", MASTER), Stream.of(arguments))
                        .map(String::valueOf)
                        .toList());
    }

    private static Map<String, String> trusting() {
        return Map.of("ISKRA_TOKEN", TOKEN, "ISKRA_TLS_CA", folder + "/ca.crt");
    }

    /** Under the name that all services' certificate has. */
    private static String urlOf(String host) {
        return "https://workers.iskra:" + PORTS.get(roleOf(host));
    }

    private static String roleOf(String host) {
        return host.split("-", -1)[0];
    }
}

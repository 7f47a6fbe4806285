package dev.iskra.catalogservice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.support.EventJson;
import dev.iskra.support.IskraService;
import dev.iskra.support.Topics;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The whole service, on a real broker and a real database file. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ExtendWith(OutputCaptureExtension.class)
class CatalogTest {
    private static final long NOON = Instant.parse("2026-03-01T12:00:00Z").toEpochMilli();
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int RETAINED_APPLICATIONS = 20;

    private final HttpClient http = HttpClient.newHttpClient();
    private Path folder;
    private Broker broker;
    private Admin admin;
    private KafkaProducer<String, byte[]> producer;
    private ConfigurableApplicationContext catalog;
    private long published;

    Broker startBroker(Path folder) throws Exception {
        return Broker.embedded(folder);
    }

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        this.folder = folder;
        broker = startBroker(folder.resolve("kafka"));
        Map<String, Object> settings = Map.of("bootstrap.servers", broker.servers());
        admin = Admin.create(settings);
        producer = new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
        startCatalog();
    }

    @AfterAll
    void stop() {
        catalog.close();
        producer.close();
        admin.close();
        broker.stop().run();
    }

    @Test
    void servesAnApplicationAndItsJobsInSparksShapes() throws Exception {
        record(history("shapes"));

        assertThat(json("/shapes")).isEqualTo(parse("""
                {"id": "shapes", "name": "Words", "attempts": [{
                  "startTime": "2026-03-01T12:00:00.000GMT", "startTimeEpoch": 1772366400000,
                  "endTime": "2026-03-01T12:00:00.900GMT", "endTimeEpoch": 1772366400900,
                  "lastUpdated": "2026-03-01T12:00:00.900GMT", "lastUpdatedEpoch": 1772366400900,
                  "duration": 900, "sparkUser": "ada", "completed": true, "endReason": "Stopped."}]}"""));
        assertThat(json("/shapes/jobs")).isEqualTo(parse("""
                [{"jobId": 2, "name": "take", "submissionTime": "2026-03-01T12:00:00.500GMT",
                  "stageIds": [3], "status": "RUNNING", "numTasks": 1},
                 {"jobId": 1, "name": "save", "submissionTime": "2026-03-01T12:00:00.300GMT",
                  "completionTime": "2026-03-01T12:00:00.400GMT", "stageIds": [2], "status": "FAILED", "numTasks": 2,
                  "numCompletedTasks": 0, "numFailedTasks": 4, "failure": "boom", "completedTasksByExecutor": {}},
                 {"jobId": 0, "name": "count", "submissionTime": "2026-03-01T12:00:00.100GMT",
                  "completionTime": "2026-03-01T12:00:00.200GMT", "stageIds": [1, 0], "status": "SUCCEEDED",
                  "numTasks": 5, "numCompletedTasks": 5, "numFailedTasks": 0,
                  "completedTasksByExecutor": {"e1": 2, "e2": 3}}]"""));
        assertThat(values("/shapes/jobs?status=failed,running", "jobId")).containsExactly("2", "1");
    }

    @Test
    void listsApplicationsNewestFirstByStatus() throws Exception {
        record(List.of(
                new Event.ApplicationStarted("older", 3 * NOON, "", "", Surroundings.NONE),
                new Event.ApplicationStarted("newer", 3 * NOON + 1, "", "", Surroundings.NONE),
                new Event.ApplicationEnded("older", 3 * NOON + 2, "")));

        assertThat(values("?status=&limit=", "id")).startsWith("newer", "older");
        assertThat(values("?limit=2&status=running&status=completed", "id")).containsExactly("newer", "older");
        assertThat(values("?limit=1&status=COMPLETED", "id")).containsExactly("older");
        assertThat(values("?status=running", "id")).contains("newer").doesNotContain("older");
        assertThat(json("/newer").at("/attempts/0/endTimeEpoch").asLong()).isEqualTo(-1);
    }

    @Test
    void badRequestsGetProblems() throws Exception {
        Map<String, Integer> statuses =
                Map.of("/nobody", 404, "/nobody/jobs", 404, "?status=odd", 400, "?limit=-1", 400, "?limit=x", 400);
        for (Map.Entry<String, Integer> expected : statuses.entrySet()) {
            HttpResponse<String> answer = get(expected.getKey(), "secret");
            assertThat(answer.statusCode()).as(expected.getKey()).isEqualTo(expected.getValue());
            assertThat(answer.headers().firstValue("Content-Type")).hasValue("application/problem+json");
        }
        assertThat(get("", "wrong").statusCode()).isEqualTo(401);
    }

    @Test
    void aReplayFromAnyPointChangesNothing() throws Exception {
        List<Event> events = history("replayed");
        record(events);
        List<JsonNode> before = List.of(json("/replayed"), json("/replayed/jobs"));

        for (int from = 0; from < events.size(); from++) {
            record(events.subList(from, Math.min(events.size(), from + 2)));
            assertThat(List.of(json("/replayed"), json("/replayed/jobs"))).isEqualTo(before);
        }
    }

    @Test
    void unreadableEventsAreLoggedAndBlockNothing(CapturedOutput log) throws Exception {
        String start = new String(
                EventJson.write(
                        new Notice(0, 0, new Event.ApplicationStarted("bad", NOON, "n", "u", Surroundings.NONE))),
                StandardCharsets.UTF_8);
        List<String> bad = List.of(
                "",
                "not JSON",
                "[]",
                "null",
                start.replace("ApplicationStarted", "ApplicationPaused"),
                start.replace("\"version\":1", "\"version\":2"),
                start.replace("\"n\"", "null"),
                start.replace("bad", "x".repeat(65)));
        publish("after", null);
        bad.forEach(value -> publish("after", value.getBytes(StandardCharsets.UTF_8)));

        record(history("after"));

        assertThat(json("/after/jobs")).hasSize(3);
        assertThat(get("/bad", "secret").statusCode()).isEqualTo(404);
        assertThat(StringUtils.countOccurrencesOf(log.getOut(), "Skipped an unreadable event"))
                .isEqualTo(bad.size() + 1);
    }

    @Test
    void textStaysText() throws Exception {
        String text = "'); DROP TABLE jobs; -- \"\\ <b> ${x} :name ? \r\n Искра 😀 ".repeat(2500);

        record(List.of(
                new Event.ApplicationStarted("text", NOON, text, "a\0b", Surroundings.NONE),
                new Event.JobStarted("text", NOON, 0, text, List.of(), 0, null, null, List.of(), "default"),
                new Event.JobEnded("text", NOON, 0, text, null)));

        assertThat(json("/text").get("name").asString()).isEqualTo(text);
        assertThat(json("/text").at("/attempts/0/sparkUser").asString()).isEqualTo("a\uFFFDb");
        assertThat(values("/text/jobs", "name")).containsExactly(text);
        assertThat(values("/text/jobs", "failure")).containsExactly(text);
    }

    @Test
    void jobsAreKeptThoughTheStartOfTheirApplicationIsGone() throws Exception {
        record(history("headless").subList(1, 3));

        assertThat(values("/headless/jobs", "status")).containsExactly("SUCCEEDED");
    }

    @Test
    void aDatabaseErrorIsRetriedUntilItPasses(CapturedOutput log) throws Exception {
        JdbcTemplate database = catalog.getBean(JdbcTemplate.class);
        database.execute("ALTER TABLE jobs RENAME TO elsewhere");
        try {
            history("outage").forEach(this::publish);
            // More tries than Spring's defaults would make.
            await().atMost(PATIENCE).until(() -> StringUtils.countOccurrencesOf(log.getOut(), "Cannot record") > 11);
        } finally {
            database.execute("ALTER TABLE elsewhere RENAME TO jobs");
        }
        awaitCommitted();

        assertThat(json("/outage/jobs")).hasSize(3);
    }

    @Test
    void onlyTheNewestJobsAndThoseThatRunAreKept() throws Exception {
        List<Event> events = new ArrayList<>(List.of(
                new Event.JobStarted("busy", NOON, 0, "endless", List.of(0), 1, null, null, List.of(), "default")));
        for (int job = 1; job <= 10_000; job++) {
            events.add(new Event.JobStarted(
                    "busy", NOON, job, "count", List.of(job), 1, null, null, List.of(), "default"));
            events.add(new Event.JobEnded("busy", NOON, job, null, null));
        }

        record(events);

        assertThat(values("/busy/jobs", "jobId"))
                .hasSize(1001)
                .startsWith("10000")
                .endsWith("9001", "0");
    }

    @Test
    void onlyTheApplicationsThatEndedLastAreKept() throws Exception {
        List<Event> events =
                new ArrayList<>(List.of(new Event.ApplicationStarted("ancient", 0, "", "", Surroundings.NONE)));
        for (int i = 0; i < 2 * RETAINED_APPLICATIONS; i++) {
            events.add(
                    new Event.JobStarted("old-" + i, i, 0, "count", List.of(0), 1, null, null, List.of(), "default"));
            events.add(new Event.ApplicationEnded("old-" + i, i, ""));
        }

        record(events);

        assertThat(values("?status=completed", "id"))
                .hasSize(RETAINED_APPLICATIONS)
                .contains("old-39")
                .doesNotContain("old-19");
        assertThat(values("?status=running", "id")).contains("ancient");
        assertThat(catalog.getBean(JdbcTemplate.class).queryForList("SELECT application FROM jobs", String.class))
                .doesNotContain("old-19");
    }

    @Test
    void aKilledCatalogHasAllThatItCommittedAndCatchesUp() throws Exception {
        catalog.close();
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                CatalogService.class.getName()));
        command.addAll(arguments());
        Process doomed = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("doomed.log").toFile())
                .start();
        try {
            record(history("warm"));
            record(history("before-kill"));
        } finally {
            doomed.destroyForcibly().waitFor();
            history("after-kill").forEach(this::publish);
            startCatalog();
        }
        awaitCommitted();

        assertThat(json("/before-kill/jobs")).hasSize(3);
        assertThat(json("/after-kill/jobs")).hasSize(3);
    }

    @Test
    void aDatabaseThatIsBehindItsGroupCatchesUp() throws Exception {
        Path file = folder.resolve("the catalog/history.mv.db");
        catalog.close();
        Path backup = Files.copy(file, folder.resolve("backup"));
        startCatalog();
        record(history("after-backup"));
        catalog.close();

        Files.move(backup, file, StandardCopyOption.REPLACE_EXISTING);
        startCatalog();

        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(json("/after-backup/jobs")).hasSize(3));
    }

    private static List<Event> history(String id) {
        return List.of(
                new Event.ApplicationStarted(id, NOON, "Words", "ada", Surroundings.NONE),
                new Event.JobStarted(id, NOON + 100, 0, "count", List.of(1, 0), 5, null, null, List.of(), "default"),
                new Event.JobEnded(id, NOON + 200, 0, null, null),
                new Event.JobStarted(id, NOON + 300, 1, "save", List.of(2), 2, null, null, List.of(), "default"),
                new Event.JobEnded(id, NOON + 400, 1, "boom", null),
                new Event.JobStarted(id, NOON + 500, 2, "take", List.of(3), 1, null, null, List.of(), "default"),
                new Event.ApplicationEnded(id, NOON + 900, "Stopped."));
    }

    private List<String> arguments() {
        return List.of(
                "--server.port=0",
                "--iskra.token=secret",
                "--iskra.kafka.servers=" + broker.servers(),
                "--iskra.catalog.folder=" + folder.resolve("the catalog"),
                "--iskra.catalog.retained.applications=" + RETAINED_APPLICATIONS);
    }

    private void startCatalog() {
        catalog = IskraService.run(CatalogService.class, arguments().toArray(String[]::new));
    }

    private void record(List<Event> events) {
        events.forEach(this::publish);
        awaitCommitted();
    }

    private void publish(Event event) {
        publish(event.application(), EventJson.write(new Notice(published, 0, event)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A record that is lost is never committed, which fails the test.
    private void publish(String key, byte[] value) {
        producer.send(new ProducerRecord<>(Topics.EVENTS, key, value));
        published++;
    }

    private void awaitCommitted() {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(10)).until(() -> committed() == published);
    }

    private long committed() throws Exception {
        return admin.listConsumerGroupOffsets("iskra-catalog").partitionsToOffsetAndMetadata().get().values().stream()
                .mapToLong(OffsetAndMetadata::offset)
                .sum();
    }

    private HttpResponse<String> get(String path, String token) throws Exception {
        String port = catalog.getEnvironment().getProperty("local.server.port");
        URI uri = URI.create("http://127.0.0.1:" + port + "/api/v1/applications" + path);
        return http.send(
                HttpRequest.newBuilder(uri)
                        .header("Authorization", "Bearer " + token)
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private JsonNode json(String path) throws Exception {
        HttpResponse<String> answer = get(path, "secret");
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return parse(answer.body());
    }

    private List<String> values(String path, String field) throws Exception {
        return json(path).valueStream().map(item -> item.get(field).asString()).toList();
    }

    private static JsonNode parse(String json) {
        return JsonMapper.shared().readTree(json);
    }
}

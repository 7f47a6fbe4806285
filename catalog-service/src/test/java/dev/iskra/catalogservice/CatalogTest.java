package dev.iskra.catalogservice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.iskra.protocol.Format;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.batches.BatchEvent;
import dev.iskra.protocol.events.EventFiles;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.wire.Wire;
import dev.iskra.support.EventJson;
import dev.iskra.support.IskraService;
import dev.iskra.tests.samples.Sample;
import java.io.FileOutputStream;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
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
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int RETAINED_APPLICATIONS = 20;

    private final HttpClient http = HttpClient.newHttpClient();
    private Path folder;
    private Broker broker;
    private Admin admin;
    private KafkaProducer<String, byte[]> producer;
    private ConfigurableApplicationContext catalog;
    private List<String> database;

    interface Restore {
        void run() throws Exception;
    }

    /** Returns the catalog's settings for it. */
    List<String> startDatabase() throws Exception {
        return List.of("--iskra.catalog.folder=" + folder.resolve("the catalog"));
    }

    void stopDatabase() throws Exception {}

    /** While no catalog runs. */
    Restore backUp() throws Exception {
        Path file = folder.resolve("the catalog/history.mv.db");
        Path backup = Files.copy(file, folder.resolve("backup"));
        return () -> Files.move(backup, file, StandardCopyOption.REPLACE_EXISTING);
    }

    Broker startBroker(Path folder) throws Exception {
        return Broker.embedded(folder);
    }

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        this.folder = folder;
        database = startDatabase();
        broker = startBroker(folder.resolve("kafka"));
        Map<String, Object> settings = Map.of("bootstrap.servers", broker.servers());
        admin = Admin.create(settings);
        producer = new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
        startCatalog();
    }

    @AfterAll
    void stop() throws Exception {
        try {
            catalog.close();
            producer.close();
            admin.close();
            broker.stop().run();
        } finally {
            stopDatabase();
        }
    }

    @Test
    void servesAnApplicationAndItsJobsInSparksShapes() throws Exception {
        record(history("shapes"));

        assertThat(json("/shapes")).isEqualTo(parse("""
                {"id": "shapes", "name": "Words", "attempts": [{
                  "startTime": "2026-03-01T12:00:00.000GMT", "startTimeEpoch": 1772366400000,
                  "endTime": "1969-12-31T23:59:59.999GMT", "endTimeEpoch": -1,
                  "lastUpdated": "2026-03-01T12:00:00.043GMT", "lastUpdatedEpoch": 1772366400043,
                  "duration": 0, "sparkUser": "ada", "completed": false, "appSparkVersion": "4.3.0"}]}"""));
        assertThat(json("/shapes/jobs/1")).isEqualTo(parse("""
                {"jobId": 1, "name": "count", "description": "described", "jobGroup": "group", "jobTags": ["tag"],
                 "submissionTime": "2026-03-01T12:00:00.021GMT", "completionTime": "2026-03-01T12:00:00.027GMT",
                 "status": "FAILED", "failure": "boom", "stageIds": [2, 3], "numTasks": 5, "numActiveTasks": 0,
                 "numCompletedTasks": 0, "numSkippedTasks": 4, "numFailedTasks": 0, "numKilledTasks": 1,
                 "numCompletedIndices": 0, "numActiveStages": 0, "numCompletedStages": 0, "numSkippedStages": 1,
                 "numFailedStages": 1, "killedTasksSummary": {"why": 1}}"""));
        assertThat(rows(
                        "/shapes/jobs?status=succeeded,running",
                        "jobId",
                        "numActiveTasks",
                        "numCompletedTasks",
                        "numFailedTasks",
                        "numActiveStages",
                        "numCompletedStages"))
                .containsExactly("2 1 0 0 1 0", "0 0 3 1 0 2");
        assertThat(json("/shapes/environment").get("sparkProperties")).isEqualTo(parse("[[\"spark.master\", \"m\"]]"));
    }

    @Test
    void servesStagesAndTheirTasks() throws Exception {
        record(history("stages"));

        assertThat(
                        rows("/stages/stages", "stageId", "status", "numActiveTasks", "inputRecords", "rdds/0/callSite")
                                .stream()
                                .map(row -> row.replace(" textFile at A.java:3", "")))
                .containsExactly("4 ACTIVE 1 0", "3 SKIPPED 0 0", "2 FAILED 0 0", "1 COMPLETE 0 5", "0 COMPLETE 0 40");
        assertThat(rows("/stages/stages?status=failed", "failureReason", "description"))
                .containsExactly("boom described");
        assertThat(rows(
                        "/stages/stages/0?withSummaries=true&quantiles=1&taskStatus=failed",
                        "executorSummary/e1/taskTime",
                        "tasks/2/thrown/userLine",
                        "accumulatorUpdates/0/value",
                        "taskMetricsDistributions/executorRunTime/0",
                        "executorMetricsDistributions/succeededTasks/0"))
                .containsExactly("44 A.f(A.java:9) 4 30.0 2.0");
        assertThat(json("/stages/stages/0/0?taskStatus=success").get("tasks").propertyNames())
                .containsExactly("1", "3");
        assertThat(rows(
                        "/stages/stages/0/0/taskList?sortBy=DECREASING_RUNTIME",
                        "taskId",
                        "status",
                        "duration",
                        "schedulerDelay",
                        "taskMetrics/inputMetrics/recordsRead"))
                .containsExactly("3 SUCCESS 32 2 30", "1 SUCCESS 12 2 10", "2 FAILED 2 2 0");
        assertThat(rows("/stages/stages/4/0/taskList", "status", "executorId", "host"))
                .containsExactly("RUNNING e2 host");
        assertThat(json("/stages/stages/0/0/taskSummary?quantiles=0.49,0.5").at("/inputMetrics/recordsRead"))
                .isEqualTo(parse("[10.0, 30.0]"));
    }

    @Test
    void analysesJobsAndStagesInEveryState() throws Exception {
        record(history("analysed"));

        JsonNode job = json("/analysed/jobs/0/analysis");
        assertThat(job.get("stages")).map(stage -> stage.get("stageId").asInt()).containsExactly(1, 0);
        assertThat(job.get("findings")).isEqualTo(parse("""
                [{"kind": "RETRIES", "stageId": 0, "attemptId": 0, "title": "1 task failed and ran again",
                  "advice": "The stage's list of failed tasks has each one's error."}]"""));
        assertThat(json("/analysed/stages/0/0/analysis")
                        .at("/time/taskNanos/COMPUTING")
                        .asLong())
                .isEqualTo(40_000_000);
        assertThat(json("/analysed/stages/3/0/analysis").at("/timeline/total").asInt())
                .isZero();
        assertThat(json("/analysed/stages/4/0/analysis")
                        .at("/timeline/tasks/0/status")
                        .asString())
                .isEqualTo("RUNNING");
    }

    @Test
    void whatIsCachedGoesWithItsExecutorOrItsRdd() throws Exception {
        Story story = Story.usual("cache");
        record(story.notices);
        assertThat(rows(
                        "/cache/storage/rdd",
                        "name",
                        "numCachedPartitions",
                        "memoryUsed",
                        "storageLevel",
                        "partitions/1/executors/0"))
                .containsExactly("lines 2 300 Memory Deserialized 1x Replicated e2");
        assertThat(rows("/cache/executors", "id", "memoryUsed", "activeTasks", "totalTasks"))
                .containsExactly("e1 100 0 3", "e2 200 1 3");

        record(story.lose("e1").notices);
        assertThat(rows("/cache/executors", "id")).containsExactly("e2");
        assertThat(rows("/cache/allexecutors", "id", "isActive", "rddBlocks"))
                .containsExactly("e1 false 0", "e2 true 1");

        record(story.executor("e1").cache("e1", 1, 50).cache("e2", 1, 0).notices);
        assertThat(json("/cache/storage/rdd/7").get("memoryUsed").asInt()).isEqualTo(50);

        record(story.unpersist().notices);
        assertThat(json("/cache/storage/rdd")).isEmpty();
    }

    @Test
    void aStageOfAHundredThousandTasksIsPagedAndOneOfMoreKeepsItsSums() throws Exception {
        Story story = new Story("large").plan(0, 110_000).job(0, 110_000, 0).submit(0, 0);
        for (int task = 0; task < 100_000; task++) {
            story.end(story.task(0, task, "e1"), TaskEnding.SUCCEEDED, 31 + task * 7919L % 100_000);
        }
        record(story.notices);
        assertThat(rows("/large/stages/0/0/taskList?offset=99998", "index")).containsExactly("99998", "99999");
        assertThat(rows("/large/stages/0/0/taskList?sortBy=-inputRecords&length=2", "taskMetrics/executorRunTime"))
                .containsExactly("100030", "100029");
        assertThat(json("/large/stages/0/0/taskSummary?quantiles=0,0.5").get("executorRunTime"))
                .isEqualTo(parse("[31.0, 50031.0]"));
        JsonNode analysis = json("/large/stages/0/0/analysis");
        assertThat(analysis.at("/distributions/recordsRead/quartiles"))
                .isEqualTo(parse("[31, 25031, 50031, 75031, 100030]"));
        assertThat(analysis.at("/distributions/recordsRead/counts")).hasSize(32).allMatch(bin -> bin.asInt() == 3125);
        assertThat(analysis.at("/timeline/tasks"))
                .hasSize(1000)
                .allMatch(bar -> bar.get("millis").asInt() >= 99_031);
        assertThat(analysis.at("/timeline/ended")
                        .valueStream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(100_000);

        story.notices.subList(0, 100_000).clear();
        for (int task = 100_000; task < 110_000; task++) {
            story.end(story.task(0, task, "e1"), TaskEnding.SUCCEEDED, 1);
        }
        record(story.notices);
        assertThat(json("/large/stages/0/0?details=false")
                        .get("numCompletedIndices")
                        .asInt())
                .isEqualTo(110_000);
        assertThat(json("/large/stages/0/0/taskList?length=1").at("/0/index").asInt())
                .isBetween(9_000, 10_000);
    }

    @Test
    void listsApplicationsNewestFirstByStatusAndDate() throws Exception {
        long later = Instant.parse("2200-01-01T12:00:00Z").toEpochMilli();
        record(new Story("older", later, "").stop().notices);
        record(new Story("newer", later + 86_400_000, "").notices);

        assertThat(rows("?status=&limit=", "id")).startsWith("newer", "older");
        assertThat(rows("?limit=2&status=running&status=completed", "id")).containsExactly("newer", "older");
        assertThat(rows("?limit=1&status=COMPLETED", "id", "attempts/0/duration", "attempts/0/endReason"))
                .containsExactly("older 3 Stopped.");
        assertThat(rows("?status=running", "id")).contains("newer").doesNotContain("older");
        assertThat(rows("?minDate=2200-01-02", "id")).containsExactly("newer");
        assertThat(rows("?minDate=2200-01-01&maxDate=2200-01-01T12:00:00.000GMT", "id"))
                .containsExactly("older");
        assertThat(rows("?minDate=2200-01-01T11:00:00.001-0100", "id")).containsExactly("newer");
    }

    @Test
    void badRequestsGetProblems() throws Exception {
        record(history("asked"));
        Map<Integer, List<String>> paths = Map.of(
                404,
                        List.of(
                                "/nobody",
                                "/nobody/jobs",
                                "/asked/jobs/9",
                                "/asked/jobs/9/analysis",
                                "/asked/stages/0/1/analysis",
                                "/asked/stages/9",
                                "/asked/stages/0/1",
                                "/asked/stages/4/0/taskSummary",
                                "/asked/storage/rdd/1"),
                400,
                        List.of(
                                "?status=odd",
                                "?limit=-1",
                                "?limit=x",
                                "?minDate=soon",
                                "/asked/jobs/x",
                                "/asked/stages/0/0/taskList?sortBy=luck",
                                "/asked/stages/0/0/taskList?offset=-1",
                                "/asked/stages/0/0/taskSummary?quantiles=2",
                                "/asked/stages/0/0/taskSummary?quantiles=0.5,,x"));
        for (Map.Entry<Integer, List<String>> expected : paths.entrySet()) {
            for (String path : expected.getValue()) {
                HttpResponse<String> answer = get(path, "secret");
                assertThat(answer.statusCode()).as(path).isEqualTo(expected.getKey());
                assertThat(answer.headers().firstValue("Content-Type")).hasValue("application/problem+json");
            }
        }
        assertThat(get("", "wrong").statusCode()).isEqualTo(401);
    }

    @Test
    void neitherRepeatsNorTheBoundsOfBatchesChangeAnything() throws Exception {
        List<Notice> atOnce = Story.usual("at-once").stop().notices;
        List<Notice> repeated = Story.usual("repeated").stop().notices;
        record(atOnce);
        Random random = new Random(1);
        for (int to = 1; to <= repeated.size(); to++) {
            record(repeated.subList(random.nextInt(to), to));
        }

        for (String page : List.of("/jobs", "/stages?details=true", "/allexecutors", "/storage/rdd")) {
            assertThat(json("/repeated" + page)).isEqualTo(json("/at-once" + page));
        }
    }

    @Test
    void unreadableEventsAreLoggedAndBlockNothing(CapturedOutput log) throws Exception {
        String start = new String(EventJson.write(history("bad").get(0)), StandardCharsets.UTF_8);
        String executor = new String(EventJson.write(history("bad").get(1)), StandardCharsets.UTF_8);
        List<String> bad = List.of(
                "not JSON",
                "[]",
                "null",
                start.replace("\"version\":1", "\"version\":0"),
                start.replace("\"Words\"", "null"),
                start.replace("bad", "x".repeat(65)),
                start.replace("offset", "other"),
                executor.replace("e1", "x".repeat(9000)));
        publish("after", null);
        publish("after", EventJson.write(new BatchEvent.BatchRefused(null, 0, "of another kind")));
        bad.forEach(value -> publish("after", value.getBytes(StandardCharsets.UTF_8)));
        record(history("after"));

        assertThat(json("/after/jobs")).hasSize(3);
        assertThat(get("/bad", "secret").statusCode()).isEqualTo(404);
        assertThat(StringUtils.countOccurrencesOf(log.getOut(), "Skipped an unreadable event"))
                .isEqualTo(bad.size());
    }

    @Test
    void textStaysText() throws Exception {
        String text = "'); DROP TABLE jobs; -- \"\\ <b> ${x} :name ? \r\n\0 Искра 😀 ".repeat(2500);
        record(new Story("text", Story.NOON, text).job(0, 0).endJob(0, text).notices);

        assertThat(json("/text").get("name").asString()).isEqualTo(text);
        assertThat(rows("/text/jobs", "failure")).containsExactly(text);
    }

    @Test
    void whatFollowsIsKeptThoughTheStartIsGone() throws Exception {
        List<Notice> all = history("headless");
        record(all.subList(8, all.size()));

        assertThat(rows("/headless/jobs", "status")).containsExactly("RUNNING", "FAILED");
    }

    @Test
    void aLocalRunShowsWhileItsFileGrowsAndEndsWhenItsProcessDies() throws Exception {
        List<Notice> notices = history("local-1");
        Path first = Files.createDirectories(folder.resolve("events")).resolve(EventFiles.nameOf("local-1", 0));
        Path second = first.resolveSibling(EventFiles.nameOf("local-1", 1));
        byte[] rest = frameOf(notices.subList(6, notices.size()));
        try (FileOutputStream next = new FileOutputStream(second.toFile())) {
            next.getChannel().lock();
            Files.write(first, frameOf(notices.subList(0, 6)));
            next.write(rest, 0, rest.length / 2);
            await().atMost(PATIENCE)
                    .untilAsserted(
                            () -> assertThat(rows("/local-1/jobs", "status")).containsExactly("RUNNING"));
            next.write(rest, rest.length / 2, rest.length - rest.length / 2);
            await().atMost(PATIENCE)
                    .untilAsserted(() -> assertThat(rows("/local-1/jobs", "status"))
                            .containsExactly("RUNNING", "FAILED", "SUCCEEDED"));
        }

        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(rows("/local-1/jobs?status=failed", "failure", "numKilledTasks"))
                        .containsExactly("The driver's process died. 1", "boom 1"));
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(first.getParent()).isEmptyDirectory());
    }

    @Test
    void aFileThatCannotBeReadHoldsUpNoOtherRun() throws Exception {
        Path events = Files.createDirectories(folder.resolve("events"));
        Path loop = events.resolve(EventFiles.nameOf("local-2", 0));
        Path sound = events.resolve(EventFiles.nameOf("local-3", 0));
        Files.createSymbolicLink(loop, loop);
        try {
            Files.move(Files.write(events.resolve("partial"), frameOf(history("local-3"))), sound);
            await().atMost(PATIENCE).until(() -> Files.notExists(sound));
        } finally {
            Files.delete(loop);
        }
        awaitCommitted();

        assertThat(json("/local-3/jobs")).hasSize(3);
    }

    @Test
    void theSampleOfALocalRunOpensAndANewerOneIsKept(@TempDir Path scratch, CapturedOutput log) throws Exception {
        Path events = Files.createDirectories(folder.resolve("events"));
        Path newer = events.resolve(EventFiles.nameOf("local-4", 0));
        byte[] frame = frameOf(history("local-4"));
        frame[Integer.BYTES]++;
        Files.move(Files.write(events.resolve("partial"), frame), newer);
        // Not the id of any stored sample, since repeated events change nothing.
        String fresh = "local-" + System.currentTimeMillis();
        try {
            new Sample(Format.WIRE, "local-run")
                    .check(
                            scratch,
                            run -> Files.write(run.resolve(EventFiles.nameOf(fresh, 0)), frameOf(history(fresh))),
                            run -> {
                                String name = run.toFile().list()[0];
                                Files.move(
                                        Files.copy(run.resolve(name), events.resolve("partial")), events.resolve(name));
                                await().atMost(PATIENCE).until(() -> Files.notExists(events.resolve(name)));
                                awaitCommitted();

                                assertThat(rows(
                                                "/" + EventFiles.applicationOf(name) + "/jobs?status=failed",
                                                "failure"))
                                        .containsExactly("The driver's process died.", "boom");
                            });

            assertThat(newer).hasBinaryContent(frame);
            assertThat(log.getOut()).containsOnlyOnce("Kept a file of local-4").contains("a newer Iskra");
        } finally {
            Files.deleteIfExists(newer);
        }
    }

    @Test
    void aServiceDoesNotStartOnTheInboxOfANewerIskra() throws Exception {
        byte[] tick = Wire.encode(Input.class, new Input.Tick());
        tick[0]++;
        admin.createTopics(List.of(new NewTopic("newer.inbox", 1, (short) 1)))
                .all()
                .get();
        producer.send(new ProducerRecord<>("newer.inbox", tick)).get();
        String[] arguments = Stream.concat(arguments().stream(), Stream.of("--iskra.kafka.prefix=newer"))
                .toArray(String[]::new);

        assertThatThrownBy(
                        () -> IskraService.run(CatalogService.class, arguments).close())
                .rootCause()
                .hasMessageContainingAll("The topic newer.inbox", "a newer Iskra");
    }

    @Test
    void aDatabaseErrorIsRetriedUntilItPasses(CapturedOutput log) throws Exception {
        JdbcTemplate database = catalog.getBean(JdbcTemplate.class);
        database.execute("ALTER TABLE jobs RENAME TO elsewhere");
        try {
            publish(history("outage"));
            // More tries than Spring's defaults would make.
            await().atMost(PATIENCE).until(() -> StringUtils.countOccurrencesOf(log.getOut(), "Cannot record") > 11);
        } finally {
            database.execute("ALTER TABLE elsewhere RENAME TO jobs");
        }
        awaitCommitted();

        assertThat(json("/outage/jobs")).hasSize(3);
    }

    @Test
    void onlyTheNewestJobsAndStagesAndThoseThatRunAreKept() throws Exception {
        Story story = new Story("busy");
        for (int job = 0; job <= 3_000; job++) {
            story.plan(job, 1).job(job, 1, job).submit(job, job).end(story.task(job, 0, "e1"), TaskEnding.SUCCEEDED, 1);
            if (job > 0) {
                story.endStage(job, false, null).endJob(job, null);
            }
        }
        record(story.notices);

        assertThat(rows("/busy/jobs", "jobId")).hasSize(1001).startsWith("3000").endsWith("2001", "0");
        assertThat(rows("/busy/stages", "stageId")).hasSize(501).endsWith("2501", "0");
        assertThat(catalog.getBean(JdbcTemplate.class)
                        .queryForList("SELECT stage FROM tasks WHERE application = 'busy'", Integer.class))
                .hasSize(501)
                .contains(0);
    }

    @Test
    void onlyTheApplicationsThatEndedLastAreKept() throws Exception {
        publish(new Story("ancient", 0, "").notices);
        for (int i = 0; i < 2 * RETAINED_APPLICATIONS; i++) {
            publish(new Story("old-" + i, i, "").job(0, 1, 0).stop().notices);
        }
        awaitCommitted();

        assertThat(rows("?status=completed", "id"))
                .hasSize(RETAINED_APPLICATIONS)
                .contains("old-39")
                .doesNotContain("old-19");
        assertThat(rows("?status=running", "id")).contains("ancient");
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
            publish(history("after-kill"));
            startCatalog();
        }
        awaitCommitted();

        assertThat(json("/before-kill/jobs")).hasSize(3);
        assertThat(json("/after-kill/jobs")).hasSize(3);
    }

    @Test
    void aDatabaseThatIsBehindItsGroupCatchesUp() throws Exception {
        catalog.close();
        Restore backup = backUp();
        startCatalog();
        record(history("after-backup"));
        catalog.close();
        backup.run();
        startCatalog();

        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(json("/after-backup/jobs")).hasSize(3));
    }

    private static List<Notice> history(String id) {
        return Story.usual(id).notices;
    }

    private static byte[] frameOf(List<Notice> notices) {
        return EventFiles.frameOf(Wire.pack(Notice.class, notices).get(0));
    }

    private List<String> arguments() {
        return Stream.concat(
                        database.stream(),
                        Stream.of(
                                "--server.port=0",
                                "--iskra.token=secret",
                                "--iskra.kafka.servers=" + broker.servers(),
                                "--iskra.data=" + folder,
                                "--iskra.catalog.retained.stages=500",
                                "--iskra.catalog.retained.tasks-per-stage=100000",
                                "--iskra.catalog.retained.applications=" + RETAINED_APPLICATIONS))
                .toList();
    }

    private void startCatalog() {
        catalog = IskraService.run(CatalogService.class, arguments().toArray(String[]::new));
    }

    private void record(List<Notice> notices) {
        publish(notices);
        awaitCommitted();
    }

    private void publish(List<Notice> notices) {
        EventJson.pack(notices).forEach(record -> publish(notices.get(0).event().application(), record));
    }

    private void publish(String key, byte[] value) {
        assertThat(producer.send(new ProducerRecord<>("iskra.events", key, value)))
                .succeedsWithin(PATIENCE);
    }

    private void awaitCommitted() {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(10)).until(this::isCommitted);
    }

    private boolean isCommitted() throws Exception {
        Map<TopicPartition, OffsetSpec> partitions = new HashMap<>();
        admin.describeTopics(List.of("iskra.events"))
                .allTopicNames()
                .get()
                .get("iskra.events")
                .partitions()
                .forEach(each ->
                        partitions.put(new TopicPartition("iskra.events", each.partition()), OffsetSpec.latest()));
        long published = admin.listOffsets(partitions).all().get().values().stream()
                .mapToLong(end -> end.offset())
                .sum();
        return published
                == admin
                        .listConsumerGroupOffsets("iskra-catalog")
                        .partitionsToOffsetAndMetadata()
                        .get()
                        .values()
                        .stream()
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

    /** Of each element, the members at these pointers, with spaces between. */
    private List<String> rows(String path, String... pointers) throws Exception {
        return json(path)
                .valueStream()
                .map(item -> Stream.of(pointers)
                        .map(pointer -> item.requiredAt("/" + pointer).asString())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static JsonNode parse(String json) {
        return JsonMapper.shared().readTree(json);
    }
}

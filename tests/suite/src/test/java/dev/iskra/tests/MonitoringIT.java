package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the gateway shows of applications while they run and afterwards, and how it kills their jobs. */
@ExtendWith(Engines.Shared.class)
class MonitoringIT {
    static final String WATCHED = "dev.iskra.tests.jobs.Watched";

    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void historyHasStagesTasksStorageAndTheUsersLine(Place place, Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        String application =
                awaitEnd(view, engines.run(place, Map.of("spark.own.secret", "hush"), "tests/jobs", WATCHED));

        JsonNode jobs = view.api(application + "/jobs");
        assertThat(jobs.values())
                .map(job -> job.get("status").asString() + " " + job.get("numCompletedTasks") + "+"
                        + job.get("numFailedTasks"))
                .containsExactly("FAILED 0+4", "SUCCEEDED 3+0", "SUCCEEDED 9+1");
        assertThat(jobs.at("/0/thrown/rootCause").asString())
                .isEqualTo("java.lang.NumberFormatException: For input string: \"x\"");
        assertThat(jobs.at("/0/thrown/userLine").asString()).matches(WATCHED + ".parse\\(Watched.java:\\d+\\)");
        assertThat(jobs.at("/2/description").asString()).isEqualTo("Sums \"by\" key");
        JsonNode stage = view.api(application + "/stages/0/0");
        assertThat(stage.at("/accumulatorUpdates/0/value").asString()).isEqualTo("600");
        assertThat(stage.get("shuffleWriteRecords").asInt()).isEqualTo(6 * 7);
        assertThat(stage.get("tasks")).hasSize(6);
        assertThat(stage.at("/rdds/1/name").asString() + " "
                        + stage.at("/rdds/1/callSite").asString())
                .startsWith("numbers parallelize at Watched.java:");
        assertThat(stage.at("/rdds/0/parentIds/0")).isEqualTo(stage.at("/rdds/1/id"));
        assertThat(view.api(application + "/storage/rdd")
                        .at("/0/numCachedPartitions")
                        .asInt())
                .isEqualTo(6);
        assertThat(view.api(application + "/executors")).hasSize(place == Place.LOCAL ? 1 : Engines.EXECUTORS);
        assertThat(view.api(application + "/environment").toString())
                .contains("spark.own.secret")
                .doesNotContain("hush");
        assertThat(view.api("version").get("spark").asString()).isEqualTo("4.3.0");
    }

    @Test
    @Timeout(180)
    void eventsStreamLiveAndResumeAndJobsCanBeKilled(Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        List<String> lines = new ArrayList<>();
        String id;
        try (Stream<String> stream = events(view, "", null);
                Running job = engines.start(
                        Place.PLATFORM, "Watched", engines.newFolder().toString())) {
            Iterator<String> live = stream.peek(lines::add).iterator();
            id = next(live, "\"name\":\"<b>watched</b>\"").get("application").asString();
            next(live, id, "JobStarted", "\"job\":3");
            next(live, id, "TaskStarted");
            assertThat(post(view, id + "/jobs/3/kill")).isEqualTo(202);
            int stage =
                    next(live, id, "JobStarted", "\"job\":4").at("/stages/0").asInt();
            assertThat(post(view, id + "/stages/" + stage + "/kill")).isEqualTo(202);
            next(live, id, "ApplicationEnded");

            assertThat(job.await(Engines.LIMIT).requireSuccess().output())
                    .contains("Job 3 cancelled: killed through the HTTP API", "stage " + stage + " (foreach");
        }
        assertThat(lines).noneMatch(line -> line.contains("RESULT") || line.contains("hush"));

        try (Stream<String> again = events(
                view,
                "?type=JobEnded,ApplicationEnded&application=" + id,
                lines.get(0).substring("id: ".length()))) {
            assertThat(again.filter(line -> line.startsWith("data: ")).limit(6))
                    .map(line -> parse(line).get("type").asString())
                    .containsExactly("JobEnded", "JobEnded", "JobEnded", "JobEnded", "JobEnded", "ApplicationEnded");
        }
    }

    @Test
    @Timeout(180)
    void theStreamKeepsNoSeatForHeadAndRefusesAnUnknownType(Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        HttpRequest head = request(view, "events")
                .method("HEAD", HttpRequest.BodyPublishers.noBody())
                .build();
        for (int reader = 0; reader <= 100; reader++) {
            HttpResponse<Void> answer = HTTP.send(head, HttpResponse.BodyHandlers.discarding());
            assertThat(answer.statusCode()).isEqualTo(200);
        }

        HttpRequest misspelt = request(view, "events?type=BatchEnded,JobEnd").build();
        HttpResponse<String> refusal = HTTP.send(misspelt, HttpResponse.BodyHandlers.ofString());
        assertThat(refusal.statusCode()).isEqualTo(400);
        assertThat(refusal.body()).contains("A type is 'JobEnd'", "JobEnded");
    }

    @Test
    void aLocalRunShowsLiveAndEndsWhenItIsKilled(Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        String application;
        String since = "applications?minDate="
                + DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'GMT'")
                        .format(Instant.now().atOffset(ZoneOffset.UTC));
        try (Running job =
                engines.start(Place.LOCAL, "Watched", engines.newFolder().toString())) {
            application = "applications/"
                    + await().atMost(PATIENCE)
                            .until(
                                    () -> view.api(since).findValuesAsString("id").stream()
                                            .filter(id -> id.startsWith("local-"))
                                            .findFirst()
                                            .orElse(""),
                                    id -> !id.isEmpty());
            await().atMost(PATIENCE)
                    .until(() -> view.api(application + "/jobs/3")
                                    .path("numActiveTasks")
                                    .asInt(0)
                            == 1);
            assertThat(post(view, application.substring("applications/".length()) + "/jobs/3/kill"))
                    .isEqualTo(409);
            assertThat(job.isAlive()).isTrue();
        }

        await().atMost(PATIENCE)
                .until(() -> view.api(application + "/jobs/3")
                        .path("failure")
                        .asString("")
                        .equals("The driver's process died."));
    }

    @Test
    void aProgressBarShowsOnATerminalOnly(Engines engines) throws Exception {
        for (boolean terminal : List.of(true, false)) {
            Path signals = engines.newFolder();
            Path screen = signals.resolve("screen");
            String submit = "'%s' --master 'local[2,4]' --class %s '%s' '%s'"
                    .formatted(
                            Checkout.current().root().resolve("bin/spark-submit"),
                            WATCHED,
                            Checkout.current().jar("tests/jobs"),
                            signals);
            List<String> command = terminal
                    ? List.of("script", "-qefc", submit, screen.toString())
                    : List.of("bash", "-c", submit + " &> screen");
            try (Running job = new Running(
                    command, Map.of("ISKRA_DATA", engines.iskra().data().toString(), "TERM", "xterm"), signals)) {
                await().atMost(PATIENCE)
                        .until(() -> Stream.of(signals.toFile().list()).anyMatch(name -> name.startsWith("standing")));
                await().atMost(PATIENCE)
                        .during(Duration.ofMillis(terminal ? 0 : 1500))
                        .until(() -> Files.readString(screen).contains(" (0 + 1) / 1]") == terminal);
                Files.createFile(signals.resolve("resume"));
                job.await(Engines.LIMIT).requireSuccess();
            }
            String shown = Files.readString(screen);
            assertThat(shown.substring(shown.lastIndexOf("/ 1]") + 1).contains("\r\r\033[K"))
                    .as("whether a bar is erased")
                    .isEqualTo(terminal);
        }
    }

    /** Returns the application's path. */
    static String awaitEnd(PlatformView view, Finished job) {
        String application = "applications/" + job.requireSuccess().output().strip();
        await().atMost(PATIENCE)
                .until(() -> view.api(application).at("/attempts/0/completed").asBoolean(false));
        return application;
    }

    private static Stream<String> events(PlatformView view, String query, String lastId) throws Exception {
        HttpRequest.Builder request = request(view, "events" + query);
        HttpResponse<Stream<String>> answer = HTTP.send(
                (lastId == null ? request : request.header("Last-Event-ID", lastId)).build(),
                HttpResponse.BodyHandlers.ofLines());
        assertThat(answer.headers().firstValue("Content-Type")).hasValue("text/event-stream");
        return answer.body();
    }

    private static JsonNode next(Iterator<String> lines, String... parts) {
        while (true) {
            String line = lines.next();
            if (Stream.of(parts).allMatch(line::contains)) {
                return parse(line);
            }
        }
    }

    private static JsonNode parse(String line) {
        return JsonMapper.shared().readTree(line.substring("data: ".length()));
    }

    private static int post(PlatformView view, String path) throws Exception {
        return HTTP.send(
                        request(view, "applications/" + path)
                                .POST(HttpRequest.BodyPublishers.noBody())
                                .build(),
                        HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static HttpRequest.Builder request(PlatformView view, String path) throws IOException {
        return HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:" + view.platform().port() + "/api/v1/" + path))
                .header("Authorization", "Bearer " + view.token());
    }
}

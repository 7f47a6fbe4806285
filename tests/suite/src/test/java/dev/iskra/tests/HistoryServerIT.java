package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Running;
import dev.iskra.harness.Spark;
import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Spark's own History Server reads Iskra's event logs, and says of them what Iskra's API says. */
@Tag("full")
@ExtendWith(Engines.Shared.class)
class HistoryServerIT {
    private static final List<String> PAGES = List.of(
            "/jobs",
            "/stages?details=true&withSummaries=true",
            "/stages/0/0/taskSummary",
            "/stages/1/0/taskList?length=9",
            "/allexecutors",
            "/storage/rdd",
            "/environment");

    /** Iskra's own members, and those in which the History Server tells less or the same in other words. */
    private static final Set<String> APART = Set.of(
            "failure",
            "thrown",
            "jobIds",
            "parentIds",
            "rdds",
            "callSite",
            "errorMessage",
            "hostPort",
            "address",
            "executorLogs");

    /** Iskra adds up a stage's nanoseconds, and the server each task's whole milliseconds. */
    private static final Pattern ROUNDED =
            Pattern.compile(".*=true/\\d+/(executorDeserializeTime|executorRunTime|shuffleFetchWaitTime)");

    private static final int MOST_TASKS = 6;

    /** The server counts a failed attempt in these two summaries, and gives a driver another time than its tasks' sum. */
    private static final Pattern RECKONED_OTHERWISE =
            Pattern.compile(".*/taskMetricsDistributions/(duration|schedulerDelay)|.*/local-.*/totalDuration");

    @Test
    void bothTellTheSame(Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        Path logs = engines.newFolder();
        List<String> applications = List.of(
                run(engines, view, logs, Place.PLATFORM, Map.of()),
                run(
                        engines,
                        view,
                        logs,
                        Place.LOCAL,
                        Map.of("spark.eventLog.compression.codec", "lz4", "spark.eventLog.rolling.maxFileSize", "16k")),
                run(
                        engines,
                        view,
                        logs,
                        Place.LOCAL,
                        Map.of(
                                "spark.eventLog.compression.codec",
                                "snappy",
                                "spark.eventLog.rolling.enabled",
                                "false")),
                run(
                        engines,
                        view,
                        logs,
                        Place.LOCAL,
                        Map.of("spark.eventLog.compress", "false", "spark.eventLog.rolling.enabled", "false")));
        assertThat(logs.resolve(applications.get(3).substring("applications/".length())))
                .content()
                .contains("own.password")
                .doesNotContain("hush", "RESULT");

        int port = freePort();
        try (Running server =
                Spark.install(Checkout.current(), engines.newFolder()).serveHistory(logs, port)) {
            Servers.awaitReady(
                    server,
                    () -> view.get(port, "/api/v1/applications?status=completed", null)
                                    .body()
                                    .split("watched", -1)
                                    .length
                            == 1 + applications.size());
            List<String> differences = new ArrayList<>();
            for (String application : applications) {
                for (String page : PAGES) {
                    JsonNode ours = view.api(application + page);
                    assertThat(ours).isNotEmpty();
                    compare(
                            application + page,
                            ours,
                            JsonMapper.shared()
                                    .readTree(view.get(port, "/api/v1/" + application + page, null)
                                            .body()),
                            differences);
                }
            }
            assertThat(differences).isEmpty();
        }
    }

    private static String run(Engines engines, PlatformView view, Path logs, Place place, Map<String, String> own)
            throws Exception {
        Map<String, String> settings = new HashMap<>(own);
        settings.putAll(Map.of(
                "spark.eventLog.enabled",
                "true",
                "spark.eventLog.dir",
                logs.toUri().toString(),
                "spark.eventLog.logBlockUpdates.enabled",
                "true"));
        return MonitoringIT.awaitEnd(view, engines.run(place, settings, "tests/jobs", MonitoringIT.WATCHED));
    }

    /** Each of our members must be the server's too, with the same value. */
    private static void compare(String path, JsonNode ours, JsonNode theirs, List<String> differences) {
        if (RECKONED_OTHERWISE.matcher(path).matches()) {
            return;
        }
        if (ours.isObject()) {
            ours.properties().stream()
                    .filter(member -> !APART.contains(member.getKey()))
                    .forEach(member -> compare(
                            path + "/" + member.getKey(),
                            member.getValue(),
                            theirs.path(member.getKey()),
                            differences));
        } else if (ours.isArray() && ours.size() == theirs.size()) {
            List<JsonNode> left = inOneOrder(ours);
            List<JsonNode> right = inOneOrder(theirs);
            IntStream.range(0, left.size())
                    .forEach(i -> compare(path + "/" + i, left.get(i), right.get(i), differences));
        } else if (!ours.equals(theirs)
                && !(ROUNDED.matcher(path).matches()
                        && theirs.isNumber()
                        && Math.abs(ours.asLong() - theirs.asLong()) < MOST_TASKS)) {
            differences.add(path + ": " + ours + ", but " + theirs);
        }
    }

    /** For the lists whose order Spark leaves open. */
    private static List<JsonNode> inOneOrder(JsonNode list) {
        return list.valueStream()
                .sorted(Comparator.comparing(item -> item.isArray() || item.isInt()
                        ? item.toString()
                        : item.path("id").asString("")
                                + item.path("blockName").asString("")
                                + item.path("address").asString("")))
                .toList();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}

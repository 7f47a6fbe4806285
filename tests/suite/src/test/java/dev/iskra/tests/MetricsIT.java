package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What Prometheus and a load balancer learn of a platform. */
class MetricsIT {
    private static final Pattern SELECTOR = Pattern.compile("(\\w+)\\{([^}]*)}");

    private static Rig rig;

    @BeforeAll
    static void runAJob() throws Exception {
        rig = new Rig("monitoring", 1);
        countWords();
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @Test
    void theDashboardAsksOnlyForWhatIsExported() throws Exception {
        List<String> samples = samples();
        JsonNode dashboard =
                JsonMapper.shared().readTree(Checkout.current().root().resolve("deploy/grafana/iskra.json"));
        List<String> queries = dashboard.findValuesAsString("expr");
        assertThat(queries).hasSizeGreaterThan(20);
        for (String query : queries) {
            List<MatchResult> selectors = SELECTOR.matcher(query).results().toList();
            assertThat(selectors).as(query).hasSize(1);
            // Prometheus adds job and instance itself.
            List<String> labels = Stream.concat(
                            Pattern.compile("\\w+=\"[^\"]*\"")
                                    .matcher(selectors.get(0).group(2))
                                    .results()
                                    .map(MatchResult::group),
                            Pattern.compile("by \\(([^)]*)\\)")
                                    .matcher(query)
                                    .results()
                                    .flatMap(by -> Stream.of(by.group(1).split(", ")))
                                    .map(label -> label + "="))
                    .filter(label -> !label.equals("instance="))
                    .toList();
            assertThat(samples.stream()
                            .anyMatch(sample ->
                                    nameOf(sample).equals(selectors.get(0).group(1))
                                            && labels.stream().allMatch(sample::contains)))
                    .as(query)
                    .isTrue();
        }
    }

    @Test
    void theManualListsExactlyIskrasMetrics() throws Exception {
        String manual = Files.readString(Checkout.current().root().resolve("docs/metrics.md"));
        assertThat(Pattern.compile("`(iskra_\\w+)`").matcher(manual).results().map(name -> name.group(1)))
                .hasSameElementsAs(samples().stream()
                        .map(MetricsIT::nameOf)
                        .filter(name -> name.matches("iskra_.*(?<!_seconds_(count|sum|max))"))
                        .distinct()
                        .toList());
    }

    @Test
    void theFiguresFollowTheWorkAndTheSeriesDoNot() throws Exception {
        List<String> series = ownSeries();
        double read = rig.view.metric("executor-1", "iskra_executor_moved_bytes_total", "\"input\"");
        long bytes = countWords();
        rig.view.get(rig.view.portOf("gateway-1"), "/api/v1/applications/app-unheard-of", rig.view.token());

        assertThat(rig.view.metric("executor-1", "iskra_executor_moved_bytes_total", "\"input\"") - read)
                .as("each split reads on a little, to the end of its last line")
                .isBetween((double) bytes, 1.5 * bytes);
        assertThat(rig.view.metric("executor-1", "iskra_executor_moved_bytes_total", "shuffle_write"))
                .isPositive();
        assertThat(rig.view.metric("executor-1", "iskra_executor_task_seconds_sum"))
                .isPositive();
        assertThat(rig.view.metric("executor-1", "iskra_kafka_delivery_seconds_count", "tasks"))
                .isPositive();
        Rig.eventually(() -> rig.view.metric("scheduler-1", "iskra_scheduler_slots") == 1);
        assertThat(ownSeries()).isEqualTo(series);
        assertThat(samples()).noneMatch(sample -> sample.contains("app-"));
        for (String service : services()) {
            Rig.eventually(() -> rig.view
                    .get(rig.view.portOf(service), "/actuator/prometheus", rig.view.token())
                    .body()
                    .contains("kafka_consumer_fetch_manager_records_lag_max{"));
        }
    }

    @Test
    void noServiceIsReadyWithoutKafka() throws Exception {
        long broker = rig.view.pidOf("broker-1");
        Rig.signal("STOP", broker);
        try {
            Rig.eventually(() -> health(services(), "readiness").equals(Set.of(503)));
            assertThat(health(services(), "liveness")).containsExactly(200);
        } finally {
            Rig.signal("CONT", broker);
        }
        Rig.eventually(() -> health(services(), "readiness").equals(Set.of(200)));
        rig.awaitWhole();
    }

    @Test
    void thoseThatUseTheStoreAreNotReadyWithoutIt() throws Exception {
        List<String> users = List.of("scheduler-1", "block-1");
        Path folder = rig.iskra.data().resolve("store/health");
        Rig.eventually(() -> folder.toFile().delete());
        Files.writeString(folder, "A file, where a folder should be");
        try {
            Rig.eventually(() -> health(users, "readiness").equals(Set.of(503)));
            assertThat(health(users, "liveness")).containsExactly(200);
        } finally {
            Files.delete(folder);
        }
        Rig.eventually(() -> health(services(), "readiness").equals(Set.of(200)));
    }

    /** Returns the size of the input. */
    private static long countWords() throws Exception {
        Path text = Files.writeString(rig.newFolder().resolve("text"), "to be or not to be\n".repeat(100));
        rig.submit(Checkout.current().jar("examples"), "dev.iskra.examples.WordCount", Map.of(), text.toString())
                .await(Rig.PATIENCE)
                .requireSuccess();
        return Files.size(text);
    }

    private static List<String> services() throws IOException {
        return rig.processes("").stream()
                .filter(name -> !name.startsWith("broker"))
                .toList();
    }

    private static Set<Integer> health(List<String> services, String probe) throws Exception {
        Set<Integer> statuses = new HashSet<>();
        for (String service : services) {
            statuses.add(rig.view
                    .get(rig.view.portOf(service), "/actuator/health/" + probe, null)
                    .statusCode());
        }
        return statuses;
    }

    private static List<String> samples() throws Exception {
        String viewer =
                Files.readString(rig.iskra.data().resolve("viewer-token")).strip();
        List<String> samples = new ArrayList<>();
        for (String service : services()) {
            rig.view
                    .get(rig.view.portOf(service), "/actuator/prometheus", viewer)
                    .body()
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .forEach(samples::add);
        }
        return samples;
    }

    private static List<String> ownSeries() throws Exception {
        return samples().stream()
                .filter(sample -> sample.startsWith("iskra_"))
                .map(sample -> sample.substring(0, sample.lastIndexOf(' ')))
                .toList();
    }

    private static String nameOf(String sample) {
        return sample.split("[{ ]", 2)[0];
    }
}

package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.iskra.tests.Engines.Place;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The five services together. */
@ExtendWith(Engines.Shared.class)
class PlatformIT {
    @TestFactory
    Stream<DynamicTest> whatTasksSee(Engines engines) throws Exception {
        return CaseRun.of(engines, Place.PLATFORM, "1g", List.of("Executors")).asDeclared();
    }

    @Test
    void catalogRecordsAnApplicationAndItsJobs(Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        String id = engines.start(
                        Place.PLATFORM, "Recorded", engines.newFolder().toString())
                .await(Engines.LIMIT)
                .requireSuccess()
                .output()
                .strip();

        await().atMost(Duration.ofMinutes(1))
                .until(() -> view.api("applications/" + id)
                        .at("/attempts/0/completed")
                        .asBoolean(false));
        assertThat(view.api("applications").values()).anySatisfy(application -> {
            assertThat(application.get("id").asString()).isEqualTo(id);
            assertThat(application.get("name").asString()).isEqualTo("recorded");
        });
        JsonNode newestFirst = view.api("applications/" + id + "/jobs");
        assertThat(newestFirst.values())
                .map(job ->
                        job.get("status").asString() + " " + job.get("numCompletedTasks") + "/" + job.get("numTasks"))
                .containsExactly("FAILED 0/1", "SUCCEEDED 6/6", "SUCCEEDED 3/3");
        assertThat(newestFirst.at("/0/failure").asString()).contains("ArithmeticException");
        assertThat(view.api("applications/" + id + "/stages/0/0")
                        .get("executorSummary")
                        .propertyNames())
                .hasSize(Engines.EXECUTORS)
                .containsExactlyInAnyOrderElementsOf(
                        view.api("platform").get("executors").findValuesAsString("id"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gateway-1", "scheduler-1", "executor-1", "block-1", "catalog-1"})
    void serviceShowsHealthToAllAndMetricsToTheToken(String service, Engines engines) throws Exception {
        PlatformView view = new PlatformView(engines.platform());
        int port = view.portOf(service);

        assertThat(view.get(port, "/actuator/health", null).body()).contains("\"status\":\"UP\"");
        assertThat(view.get(port, "/actuator/prometheus", view.token()).body()).contains("jvm_memory_used_bytes");
        assertThat(view.get(port, "/actuator/prometheus", null).statusCode()).isEqualTo(401);
    }
}

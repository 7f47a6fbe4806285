package dev.iskra.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.support.settings.Setting;
import dev.iskra.support.settings.TlsSettings;
import dev.iskra.tests.deploy.CustomResources.PodMonitor;
import dev.iskra.tests.deploy.CustomResources.ScaledObject;
import dev.iskra.tests.deploy.CustomResources.SecretKey;
import io.kubernetes.client.openapi.models.V2HorizontalPodAutoscalerBehavior;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The way from the scheduler's gauges to the number of executors. */
class AutoscalingTest {
    private static final String METRIC = "(iskra_\\w+)\\{";

    private final Manifests manifests = new Manifests();
    private final ScaledObject.Scaling autoscaler =
            Manifests.only(manifests.all(ScaledObject.class)).spec();

    @ParameterizedTest
    @EnumSource
    void prometheusCanScrapeItAsAViewer(Program program) {
        PodMonitor.Scraping monitor =
                Manifests.only(manifests.all(PodMonitor.class)).spec();
        PodMonitor.Endpoint endpoint = Manifests.only(monitor.podMetricsEndpoints().stream());
        Manifests.Workload workload = manifests.workload(program);
        Container container = manifests.container(program);
        assertThat(monitor.selector()).isEmpty();
        assertThat(workload.container().getPorts())
                .anyMatch(port -> endpoint.port().equals(port.getName()));
        assertThat(endpoint.scheme()).isEqualTo(TlsSettings.scheme(container.environment()));
        assertThat(endpoint.path()).isEqualTo("/actuator/prometheus");
        assertThat(container.environment().getProperty("management.endpoints.web.exposure.include"))
                .contains("prometheus");

        SecretKey token = endpoint.authorization().credentials();
        assertThat(token.key()).isEqualTo("ISKRA_VIEWER_TOKEN").isIn(Manifests.keysOfSecret(token.name()));

        Path authority = Path.of(container.get(Setting.TLS_CA));
        String secret =
                workload.volumeAt(authority.getParent().toString()).getSecret().getSecretName();
        assertThat(endpoint.tlsConfig().ca().secret())
                .isEqualTo(new SecretKey(secret, authority.getFileName().toString()));
        assertThat(endpoint.tlsConfig().serverName()).isEqualTo(container.get(Setting.TLS_PEER_NAME));
    }

    @Test
    void itAloneSetsTheNumberOfExecutors() {
        Manifests.Workload executors = manifests.workload(Program.EXECUTOR);
        assertThat(autoscaler.scaleTargetRef().name()).isEqualTo(executors.name());
        assertThat(executors.replicas()).isNull();
        // The driver on an executor that drains needs another for its tasks.
        assertThat(autoscaler.minReplicaCount()).isBetween(2, autoscaler.maxReplicaCount() - 1);
    }

    @Test
    void itShrinksMoreSlowlyThanItGrows() {
        V2HorizontalPodAutoscalerBehavior behavior = Manifests.parse(
                V2HorizontalPodAutoscalerBehavior.class,
                autoscaler.advanced().horizontalPodAutoscalerConfig().behavior());
        assertThat(behavior.getScaleDown().getStabilizationWindowSeconds())
                .isBetween(behavior.getScaleUp().getStabilizationWindowSeconds() + 1, 3600);
    }

    @ParameterizedTest
    @CsvSource({"tasks, backlog, slots_busy, EXECUTOR_SLOTS", "batches, batches_queued, batches_running, DRIVERS_SLOTS"
    })
    void itWantsASlotForAllThatWaitsOrRunsUnderTheLeader(String name, String waiting, String running, Setting slots) {
        ScaledObject.Trigger trigger = Manifests.only(
                autoscaler.triggers().stream().filter(each -> each.name().equals(name)));
        assertThat(trigger.type()).isEqualTo("prometheus");
        assertThat(trigger.metricType()).isEqualTo("AverageValue");
        assertThat(trigger.metadata().threshold())
                .isEqualTo(manifests.container(Program.EXECUTOR).get(slots));
        String ours = "{namespace=\"" + manifests.kustomization.namespace() + "\"}";
        assertThat(trigger.metadata().query().replace("iskra_scheduler_", "").replace(ours, "{}"))
                .isEqualTo("max(%s{} + %s{} and leading{} == 1)", waiting, running);
        // Otherwise no answer would count as no work.
        assertThat(trigger.metadata().ignoreNullValues()).isEqualTo("false");
    }

    /** MetricsIT holds the dashboard's against a running platform. */
    @Test
    void itAsksOnlyForMetricsThatTheDashboardShows() {
        List<String> exported = Sources.find(METRIC, Sources.text("deploy/grafana/iskra.json"));
        assertThat(autoscaler.triggers())
                .allSatisfy(trigger -> assertThat(
                                Sources.find(METRIC, trigger.metadata().query()))
                        .isSubsetOf(exported));
    }
}

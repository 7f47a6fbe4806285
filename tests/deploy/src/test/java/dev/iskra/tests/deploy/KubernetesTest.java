package dev.iskra.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.support.settings.Setting;
import dev.iskra.tests.deploy.CustomResources.Kustomization;
import dev.iskra.tests.deploy.Manifests.Workload;
import io.kubernetes.client.custom.IntOrString;
import io.kubernetes.client.openapi.models.V1Container;
import io.kubernetes.client.openapi.models.V1ContainerPort;
import io.kubernetes.client.openapi.models.V1Deployment;
import io.kubernetes.client.openapi.models.V1HTTPGetAction;
import io.kubernetes.client.openapi.models.V1Namespace;
import io.kubernetes.client.openapi.models.V1PodDisruptionBudget;
import io.kubernetes.client.openapi.models.V1PodSpec;
import io.kubernetes.client.openapi.models.V1Probe;
import io.kubernetes.client.openapi.models.V1StatefulSet;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KubernetesTest extends ContainerChecks {
    private final Manifests manifests = new Manifests();

    @Override
    Container container(Program program) {
        return manifests.container(program);
    }

    @Test
    void theKustomizationTakesEveryManifest() throws IOException {
        Kustomization kustomization = manifests.kustomization;
        assertThat(kustomization.apiVersion()).isEqualTo("kustomize.config.k8s.io/v1beta1");
        try (Stream<Path> files = Files.list(Sources.ROOT.resolve(Manifests.FOLDER))) {
            assertThat(files.map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".yaml") && !name.equals("kustomization.yaml")))
                    .containsExactlyInAnyOrderElementsOf(kustomization.resources());
        }
        assertThat(Manifests.only(manifests.all(V1Namespace.class))
                        .getMetadata()
                        .getName())
                .isEqualTo(kustomization.namespace());
    }

    @ParameterizedTest
    @EnumSource
    void itRunsTheImageUnderItsInit(Program program) {
        V1Container container = manifests.workload(program).container();
        assertThat(manifests.kustomization.images())
                .extracting(Kustomization.Image::name)
                .containsExactly(container.getImage());
        assertThat(container.getCommand()).isNullOrEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void itsControllerSelectsItsPodsAlone(Program program) {
        assertThat(Stream.of(Program.values())
                        .filter(other -> manifests
                                .workload(other)
                                .isSelectedBy(manifests.workload(program).selector())))
                .containsExactly(program);
    }

    /** The namespace refuses a pod that is less restricted. */
    @ParameterizedTest
    @EnumSource
    void itHasNoPrivileges(Program program) {
        Workload workload = manifests.workload(program);
        V1PodSpec pod = workload.pod().getSpec();
        assertThat(pod.getAutomountServiceAccountToken()).isFalse();
        assertThat(pod.getSecurityContext().getRunAsNonRoot()).isTrue();
        assertThat(pod.getSecurityContext().getSeccompProfile().getType()).isEqualTo("RuntimeDefault");
        var context = workload.container().getSecurityContext();
        assertThat(context.getAllowPrivilegeEscalation()).isFalse();
        assertThat(context.getReadOnlyRootFilesystem()).isTrue();
        assertThat(context.getCapabilities().getDrop()).containsExactly("ALL");
    }

    /** The JVM sizes its heap by the limit, so the node must have all of it. */
    @ParameterizedTest
    @EnumSource
    void itRequestsWhatItMayUse(Program program) {
        var resources = manifests.workload(program).container().getResources();
        assertThat(resources.getRequests())
                .containsKeys("cpu", "memory", "ephemeral-storage")
                .containsAllEntriesOf(resources.getLimits());
    }

    @ParameterizedTest
    @EnumSource
    void itsProbesAskItsPort(Program program) {
        V1Container container = manifests.workload(program).container();
        V1ContainerPort port = Manifests.only(container.getPorts().stream());
        assertThat(port.getContainerPort()).isEqualTo(container(program).port());
        // A restart would not bring Kafka back, so only readiness may depend on it.
        assertAsks(container.getStartupProbe(), port, "liveness");
        assertAsks(container.getLivenessProbe(), port, "liveness");
        assertAsks(container.getReadinessProbe(), port, "readiness");
    }

    @ParameterizedTest
    @EnumSource(names = {"GATEWAY", "CATALOG"})
    void itsServiceLeadsToItsPort(Program program) {
        var port = Manifests.only(Manifests.only(manifests.servicesOf(program)).getSpec().getPorts().stream());
        V1ContainerPort target = Manifests.only(manifests.workload(program).container().getPorts().stream());
        assertThat(port.getPort()).isEqualTo(container(program).port());
        assertThat(port.getTargetPort()).isEqualTo(new IntOrString(target.getName()));
    }

    @ParameterizedTest
    @EnumSource(names = {"EXECUTOR", "BLOCK"})
    void aWorkerIsCalledAtItsPodsAddress(Program program) {
        assertThat(container(program).get(Setting.ADVERTISED_HOST)).isEqualTo(Manifests.POD_ADDRESS);
    }

    @ParameterizedTest
    @EnumSource(names = {"EXECUTOR", "BLOCK"})
    void aWorkerThatHangsIsNotLeftToDrain(Program program) {
        V1Container container = manifests.workload(program).container();
        assertThat(List.of(container.getStartupProbe(), container.getLivenessProbe()))
                .allSatisfy(probe ->
                        assertThat(probe.getTerminationGracePeriodSeconds()).isBetween(1L, 60L));
    }

    @ParameterizedTest
    @EnumSource
    void itsFilesAreMounted(Program program) {
        Workload workload = manifests.workload(program);
        Map.of(Setting.TLS_CERTIFICATE, "tls.crt", Setting.TLS_KEY, "tls.key", Setting.TLS_CA, "ca.crt")
                .forEach((setting, key) -> {
                    Path file = Path.of(container(program).get(setting));
                    String secret = workload.volumeAt(file.getParent().toString())
                            .getSecret()
                            .getSecretName();
                    assertThat(file).hasFileName(key);
                    assertThat(Manifests.keysOfSecret(secret)).contains(key);
                });
        assertThat(workload.volumeAt(container(program).variables().get("HADOOP_CONF_DIR"))
                        .getConfigMap())
                .isNotNull();
    }

    @Test
    void theGuideAsksForEachNameThatTheCertificateNeeds() {
        String step = Sources.find("(Get one certificate(?s:.*?))^\\d\\. ", Sources.text("docs/deploying.md"))
                .get(0);
        assertThat(Sources.find("`([^`]+)`", step))
                .contains(
                        container(Program.EXECUTOR).get(Setting.TLS_PEER_NAME),
                        container(Program.GATEWAY).get(Setting.TLS_PEER_NAME),
                        URI.create(container(Program.EXECUTOR).get(Setting.DRIVERS_MASTER))
                                .getHost(),
                        URI.create(container(Program.GATEWAY).get(Setting.CATALOG_URL))
                                .getHost());
    }

    @ParameterizedTest
    @EnumSource(names = {"GATEWAY", "SCHEDULER", "BLOCK"})
    void itHasASecondReplica(Program program) {
        assertThat(manifests.workload(program).replicas()).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(names = "CATALOG", mode = EnumSource.Mode.EXCLUDE)
    void neitherAnUpdateNorANodesDrainTakesAllItsPods(Program program) {
        Workload workload = manifests.workload(program);
        var update = ((V1Deployment) workload.object()).getSpec().getStrategy().getRollingUpdate();
        assertThat(update.getMaxUnavailable()).isEqualTo(new IntOrString(0));
        assertThat(Manifests.only(budgetsOf(workload)).getSpec().getMaxUnavailable())
                .isIn(new IntOrString(1), new IntOrString("25%"));
    }

    @Test
    void theCatalogIsOneAndHoldsUpNoNode() {
        Workload catalog = manifests.workload(Program.CATALOG);
        assertThat(catalog.object()).isInstanceOf(V1StatefulSet.class);
        assertThat(catalog.replicas()).isOne();
        assertThat(budgetsOf(catalog)).isEmpty();
    }

    private Stream<V1PodDisruptionBudget> budgetsOf(Workload workload) {
        return manifests
                .all(V1PodDisruptionBudget.class)
                .filter(budget -> workload.isSelectedBy(budget.getSpec().getSelector()));
    }

    private static void assertAsks(V1Probe probe, V1ContainerPort port, String group) {
        V1HTTPGetAction call = probe.getHttpGet();
        assertThat(call.getScheme()).isEqualTo("HTTPS");
        assertThat(call.getPort()).isEqualTo(new IntOrString(port.getName()));
        assertThat(call.getPath()).isEqualTo(healthPath(group));
    }
}

package dev.iskra.tests.deploy;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.iskra.tests.deploy.CustomResources.Kustomization;
import io.kubernetes.client.openapi.JSON;
import io.kubernetes.client.openapi.models.V1Container;
import io.kubernetes.client.openapi.models.V1Deployment;
import io.kubernetes.client.openapi.models.V1EnvFromSource;
import io.kubernetes.client.openapi.models.V1EnvVar;
import io.kubernetes.client.openapi.models.V1LabelSelector;
import io.kubernetes.client.openapi.models.V1Namespace;
import io.kubernetes.client.openapi.models.V1NetworkPolicy;
import io.kubernetes.client.openapi.models.V1PodDisruptionBudget;
import io.kubernetes.client.openapi.models.V1PodTemplateSpec;
import io.kubernetes.client.openapi.models.V1Service;
import io.kubernetes.client.openapi.models.V1StatefulSet;
import io.kubernetes.client.openapi.models.V1Volume;
import io.kubernetes.client.openapi.models.V1VolumeMount;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.test.util.ReflectionTestUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What `kubectl apply -k deploy/kubernetes` makes, and the Secrets that the guide's commands do. */
final class Manifests {
    static final String FOLDER = "deploy/kubernetes/";
    static final String POD_ADDRESS = "10.0.0.1";

    private static final Map<String, Class<?>> MODELS = Map.of(
            "v1 Namespace", V1Namespace.class,
            "v1 Service", V1Service.class,
            "apps/v1 Deployment", V1Deployment.class,
            "apps/v1 StatefulSet", V1StatefulSet.class,
            "policy/v1 PodDisruptionBudget", V1PodDisruptionBudget.class,
            "networking.k8s.io/v1 NetworkPolicy", V1NetworkPolicy.class,
            "monitoring.coreos.com/v1 PodMonitor", CustomResources.PodMonitor.class,
            "keda.sh/v1alpha1 ScaledObject", CustomResources.ScaledObject.class);

    final Kustomization kustomization = Sources.as(
            Kustomization.class,
            Sources.yaml(Sources.text(FOLDER + "kustomization.yaml")).get(0));

    private final List<Object> objects = new ArrayList<>();

    /** A Deployment or a StatefulSet. */
    record Workload(Object object, String name, Integer replicas, V1LabelSelector selector, V1PodTemplateSpec pod) {
        V1Container container() {
            assertThat(pod.getSpec().getContainers()).hasSize(1);
            return pod.getSpec().getContainers().get(0);
        }

        boolean has(Map<String, String> labels) {
            return pod.getMetadata().getLabels().entrySet().containsAll(labels.entrySet());
        }

        boolean isSelectedBy(V1LabelSelector selector) {
            assertThat(selector.getMatchExpressions()).isNullOrEmpty();
            return has(requireNonNullElse(selector.getMatchLabels(), Map.of()));
        }

        V1Volume volumeAt(V1VolumeMount mount) {
            return only(pod.getSpec().getVolumes().stream()
                    .filter(volume -> volume.getName().equals(mount.getName())));
        }

        V1Volume volumeAt(String path) {
            return volumeAt(only(container().getVolumeMounts().stream()
                    .filter(mount -> mount.getMountPath().equals(path))));
        }
    }

    Manifests() {
        for (String resource : kustomization.resources()) {
            for (JsonNode document : Sources.yaml(Sources.text(FOLDER + resource))) {
                String kind = document.path("apiVersion").asString() + " "
                        + document.path("kind").asString();
                assertThat(MODELS).containsKey(kind);
                Class<?> model = MODELS.get(kind);
                objects.add(model.isRecord() ? Sources.as(model, document) : parse(model, document));
            }
        }
    }

    /** Fails if a field is missing or unknown, or of another type, so that the model does not give it back as it was. */
    static <T> T parse(Class<T> model, JsonNode document) {
        ReflectionTestUtils.invokeMethod(model, "validateJsonElement", JsonParser.parseString(document.toString()));
        T object = JSON.getGson().fromJson(document.toString(), model);
        assertWithin(document, JsonMapper.shared().readTree(JSON.getGson().toJson(object)), model.getSimpleName());
        return object;
    }

    static <T> T only(Stream<T> candidates) {
        List<T> all = candidates.toList();
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    <T> Stream<T> all(Class<T> model) {
        return objects.stream().filter(model::isInstance).map(model::cast);
    }

    Workload workload(Program program) {
        Stream<Workload> deployments = all(V1Deployment.class)
                .map(it -> new Workload(
                        it,
                        it.getMetadata().getName(),
                        it.getSpec().getReplicas(),
                        it.getSpec().getSelector(),
                        it.getSpec().getTemplate()));
        Stream<Workload> sets = all(V1StatefulSet.class)
                .map(it -> new Workload(
                        it,
                        it.getMetadata().getName(),
                        it.getSpec().getReplicas(),
                        it.getSpec().getSelector(),
                        it.getSpec().getTemplate()));
        return only(Stream.concat(deployments, sets)
                .filter(it -> Program.startedBy(it.container().getArgs()) == program));
    }

    Stream<V1Service> servicesOf(Program program) {
        return all(V1Service.class)
                .filter(service -> workload(program).has(service.getSpec().getSelector()));
    }

    Container container(Program program) {
        Workload workload = workload(program);
        V1Container container = workload.container();
        Map<String, String> variables = variablesOf(container);
        String site = workload.volumeAt(variables.get("ISKRA_CONF_DIR"))
                .getConfigMap()
                .getName();
        assertThat(configMap(site).files()).contains("iskra.properties");
        return new Container(
                program,
                servicesOf(program)
                        .map(service -> service.getMetadata().getName())
                        .findFirst()
                        .orElse(null),
                variables,
                Sources.properties(FOLDER + "iskra.properties"),
                container.getResources().getLimits().get("memory").getNumber().longValueExact(),
                Duration.ofSeconds(
                        requireNonNullElse(workload.pod().getSpec().getTerminationGracePeriodSeconds(), 30L)),
                container.getVolumeMounts().stream()
                        .filter(mount -> workload.volumeAt(mount).getEmptyDir() != null)
                        .map(V1VolumeMount::getMountPath)
                        .toList());
    }

    static List<String> keysOfSecret(String name) {
        String command = Sources.find(
                        "create secret generic " + name + " (.*<<END\\n(?s:.*?)^END|.*)$",
                        Sources.text("docs/deploying.md"))
                .get(0);
        return Sources.find(command.endsWith("END") ? "^(\\w+)=" : "--from-file=(\\S+)", command);
    }

    private Map<String, String> variablesOf(V1Container container) {
        Map<String, String> variables = new HashMap<>();
        for (V1EnvFromSource source : container.getEnvFrom()) {
            if (source.getSecretRef() != null) {
                keysOfSecret(source.getSecretRef().getName()).forEach(key -> variables.put(key, Container.SECRET));
            } else {
                variables.putAll(Sources.variables(
                        configMap(source.getConfigMapRef().getName()).literals()));
            }
        }
        for (V1EnvVar variable : requireNonNullElse(container.getEnv(), List.<V1EnvVar>of())) {
            if (variable.getValueFrom() != null) {
                assertThat(variable.getValueFrom().getFieldRef().getFieldPath()).isEqualTo("status.podIP");
            }
            variables.put(variable.getName(), requireNonNullElse(variable.getValue(), POD_ADDRESS));
        }
        return variables;
    }

    private Kustomization.Generator configMap(String name) {
        return only(kustomization.configMapGenerator().stream()
                .filter(generator -> generator.name().equals(name)));
    }

    private static void assertWithin(JsonNode written, JsonNode understood, String path) {
        if (written.isObject() && understood.isObject()) {
            written.properties()
                    .forEach(field -> assertWithin(
                            field.getValue(), understood.path(field.getKey()), path + "." + field.getKey()));
        } else if (written.isArray() && understood.isArray()) {
            for (int i = 0; i < written.size(); i++) {
                assertWithin(written.get(i), understood.path(i), path + "[" + i + "]");
            }
        } else {
            assertThat(understood.toString()).as(path).isEqualTo(written.toString());
        }
    }
}

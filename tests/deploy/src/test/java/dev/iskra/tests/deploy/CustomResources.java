package dev.iskra.tests.deploy;

import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The fields that the manifests may use of the kinds for which Kubernetes' library has no model. */
final class CustomResources {
    private CustomResources() {}

    record Named(String name) {}

    record SecretKey(String name, String key) {}

    record Kustomization(
            String apiVersion,
            String kind,
            String namespace,
            List<Image> images,
            List<String> resources,
            List<Generator> configMapGenerator) {
        record Image(String name, String newName, String newTag) {}

        record Generator(String name, List<String> files, List<String> literals) {}
    }

    record PodMonitor(String apiVersion, String kind, Named metadata, Scraping spec) {
        record Scraping(Map<String, Object> selector, List<Endpoint> podMetricsEndpoints) {}

        record Endpoint(
                String port, String scheme, String path, String interval, Authorization authorization, Tls tlsConfig) {}

        record Authorization(SecretKey credentials) {}

        record Tls(String serverName, Authority ca) {}

        record Authority(SecretKey secret) {}
    }

    record ScaledObject(String apiVersion, String kind, Named metadata, Scaling spec) {
        record Scaling(
                Named scaleTargetRef,
                int minReplicaCount,
                int maxReplicaCount,
                Advanced advanced,
                List<Trigger> triggers) {}

        record Advanced(Autoscaler horizontalPodAutoscalerConfig) {}

        /** The behaviour is Kubernetes' own type. */
        record Autoscaler(JsonNode behavior) {}

        record Trigger(String name, String type, String metricType, Query metadata) {}

        record Query(String serverAddress, String query, String threshold, String ignoreNullValues) {}
    }
}

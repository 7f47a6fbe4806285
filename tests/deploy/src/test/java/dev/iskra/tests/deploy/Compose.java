package dev.iskra.tests.deploy;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.annotation.JsonNaming;
import tools.jackson.databind.node.ObjectNode;

/**
 * deploy/compose.yaml, in the part of the Compose specification that it may use. That leaves out what would keep a
 * service from scaling, such as container_name and hostname.
 */
record Compose(String name, Map<String, Service> services, Map<String, Object> volumes) {
    static final String FILE = "deploy/compose.yaml";

    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    record Service(
            String image,
            Build build,
            List<String> command,
            Map<String, String> environment,
            Restart restart,
            Boolean readOnly,
            List<String> capDrop,
            List<String> securityOpt,
            String memLimit,
            String stopGracePeriod,
            List<String> ports,
            List<String> volumes,
            Healthcheck healthcheck,
            Map<String, Dependency> dependsOn) {}

    record Build(String context, String dockerfile) {}

    enum Restart {
        @JsonProperty("unless-stopped")
        UNLESS_STOPPED
    }

    @JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class)
    record Healthcheck(List<String> test, String interval, String timeout, int retries, String startPeriod) {}

    record Dependency(Condition condition) {}

    enum Condition {
        @JsonProperty("service_started")
        STARTED,
        @JsonProperty("service_healthy")
        HEALTHY
    }

    /** With each variable that has no default, or an empty one, set to {@link Container#SECRET}. */
    static Compose read() {
        String text = Sources.text(FILE).replaceAll("\\$\\{\\w+(:\\?[^}]*|:-)}", Container.SECRET);
        ObjectNode file = (ObjectNode) Sources.yaml(text).get(0);
        file.remove(file.propertyNames().stream()
                .filter(key -> key.startsWith("x-"))
                .toList());
        return Sources.as(Compose.class, file);
    }
}

package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Running;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Who gets in where. The routes are those that each running service lists itself. */
@ExtendWith(BatchRig.Shared.class)
class AccessIT {
    private static final List<String> METHODS = List.of("GET", "HEAD", "POST", "PUT", "DELETE", "PATCH", "OPTIONS");
    private static final List<String> HEALTH =
            List.of("/actuator/health", "/actuator/health/liveness", "/actuator/health/readiness");

    /** Of the gateway. They are files of the source, and the same on every platform. */
    private static final List<String> SIGN_IN =
            List.of("/", "/index.html", "/sign-in/start.js", "/sign-in/base.css", "/sign-in/icon.svg");

    @ParameterizedTest
    @ValueSource(strings = {"gateway-1", "scheduler-1", "executor-1", "block-1", "catalog-1"})
    void noRouteButHealthAndSignInIsOpenAndAViewerOnlyReads(String service, BatchRig rig) throws Exception {
        String base = "http://127.0.0.1:" + rig.rig.view.portOf(service);
        Set<String> paths = new TreeSet<>(List.of("/unknown", "/ui/main.js", "/webjars/lit-html/3.3.1/lit-html.js"));
        paths.addAll(SIGN_IN);
        boolean gateway = service.startsWith("gateway");
        paths.addAll(HEALTH);
        routes(rig, service).forEach(route -> paths.add(example(route.substring(route.indexOf(' ') + 1))));
        assertThat(paths).contains("/actuator/prometheus", "/error");

        for (String path : paths) {
            for (String method : METHODS) {
                boolean open = method.equals("GET") && (HEALTH.contains(path) || (gateway && SIGN_IN.contains(path)));
                // A viewer may sign in and out.
                boolean session = gateway
                        && path.equals("/api/v1/session")
                        && List.of("POST", "DELETE").contains(method);
                assertThat(BatchRig.call(method, base + path, null, null).status())
                        .as("%s %s", method, path)
                        .isEqualTo(open ? 200 : 401);
                assertThat(BatchRig.call(method, base + path, "Bearer wrong", null)
                                .status())
                        .as("%s %s, wrong token", method, path)
                        .isEqualTo(401);
                if (path.startsWith("/internal")
                        || !(session || List.of("GET", "HEAD").contains(method))) {
                    assertThat(BatchRig.call(method, base + path, "Bearer " + rig.secret("viewer-token"), null)
                                    .status())
                            .as("%s %s, viewer", method, path)
                            .isEqualTo(403);
                }
            }
        }
        assertThat(BatchRig.call("GET", base + "/actuator/prometheus", "Bearer " + rig.secret("viewer-token"), null)
                        .status())
                .isEqualTo(200);
    }

    @Test
    void whatSignInShowsIsItsSourceAlone(BatchRig rig) throws Exception {
        Path source = Checkout.current().root().resolve("gateway/src/main/resources/static");
        assertThat(source.resolve("sign-in").toFile().list()).allMatch(name -> SIGN_IN.contains("/sign-in/" + name));
        for (String path : SIGN_IN) {
            assertThat(source.resolve(path.equals("/") ? "index.html" : path.substring(1)))
                    .hasContent(BatchRig.call("GET", rig.url(path), null, null).text());
        }
    }

    @Test
    void aJwtHasTheRightsOfItsScopes(BatchRig rig) throws Exception {
        String url = rig.url("/api/v1/batches");
        String request = BatchRig.request(Map.of(), "echo");
        String submitter = rig.issuer.token("iskra", "openid iskra.submit", 600);
        String viewer = rig.issuer.token("iskra", "iskra.view", 600);
        String forged = viewer.substring(0, viewer.lastIndexOf('.')) + submitter.substring(submitter.lastIndexOf('.'));

        assertThat(BatchRig.call("POST", url + "?wait=100", "Bearer " + submitter, request)
                        .field("owner"))
                .isEqualTo("pipeline");
        assertThat(BatchRig.call("POST", url, "Bearer " + viewer, request).status())
                .isEqualTo(403);
        Map<String, Integer> statuses = Map.of(
                viewer,
                200,
                rig.issuer.token("iskra", "openid", 600),
                403,
                rig.issuer.token("other", "iskra.view", 600),
                401,
                rig.issuer.token("iskra", "iskra.view", -600),
                401,
                forged,
                401);
        for (Map.Entry<String, Integer> status : statuses.entrySet()) {
            assertThat(BatchRig.call("GET", url, "Bearer " + status.getKey(), null)
                            .status())
                    .isEqualTo(status.getValue());
        }
    }

    @Test
    void aPasswordThatABrowserSendsForAnotherSiteIsNotTaken(BatchRig rig) throws Exception {
        List<String> command = List.of(
                "curl",
                "-s",
                "--noproxy",
                "*",
                "-o",
                "/dev/null",
                "-w",
                "%{http_code}",
                "-u",
                "any:" + rig.secret("token"),
                rig.url("/batches"),
                "-H");

        for (Map.Entry<String, String> header : Map.of("Accept: */*", "200", "Origin: https://example.com", "401")
                .entrySet()) {
            assertThat(new Running(
                                    Stream.concat(command.stream(), Stream.of(header.getKey()))
                                            .toList(),
                                    Map.of(),
                                    rig.allowed)
                            .await(Rig.PATIENCE)
                            .output())
                    .isEqualTo(header.getValue());
        }
    }

    @Test
    void openApiIsValidAndHasTheRoutesAndFieldsThatThereAre(BatchRig rig) throws Exception {
        SwaggerParseResult parsed = new OpenAPIV3Parser()
                .readContents(rig.get("/api/v1/openapi.yaml").text());
        List<String> described = new ArrayList<>();
        parsed.getOpenAPI()
                .getPaths()
                .forEach((path, item) ->
                        item.readOperationsMap().keySet().forEach(method -> described.add(method + " " + path)));
        JsonNode batch =
                rig.end(rig.submit(Map.of("key", "described"), "exit", 1)).json();
        String fields = rig.call("POST", "/api/v1/batches", "{\"x\": 1}")
                .field("detail")
                .replaceAll(".* are |\\.$", "");

        assertThat(parsed.getMessages()).isEmpty();
        assertThat(routes(rig, "gateway-1"))
                .filteredOn(route -> route.matches("\\w+ /api/v1/(batches|artifacts|datasets).*"))
                .map(route -> route.replace("{*", "{"))
                .containsExactlyInAnyOrderElementsOf(described);
        assertThat(propertiesOf(parsed, "Batch"))
                .containsAll(batch.propertyNames())
                .hasSize(batch.size() + 1)
                .contains("position");
        // The format's version is taken off before the fields are read.
        assertThat(propertiesOf(parsed, "Request")).containsExactlyInAnyOrder(("version, " + fields).split(", "));
    }

    private static List<String> propertiesOf(SwaggerParseResult parsed, String schema) {
        Map<?, ?> properties =
                parsed.getOpenAPI().getComponents().getSchemas().get(schema).getProperties();
        return properties.keySet().stream().map(String::valueOf).toList();
    }

    private static Set<String> routes(BatchRig rig, String service) throws Exception {
        JsonNode mappings = JsonMapper.shared()
                .readTree(rig.rig
                        .view
                        .get(rig.rig.view.portOf(service), "/actuator/mappings", rig.secret("token"))
                        .body());
        Set<String> routes = new TreeSet<>();
        for (JsonNode conditions : mappings.findValues("requestMappingConditions")) {
            conditions
                    .get("patterns")
                    .forEach(pattern ->
                            routes.add(conditions.at("/methods/0").asString("ANY") + " " + pattern.asString()));
        }
        return routes;
    }

    /** A path that fits the pattern. */
    private static String example(String pattern) {
        return pattern.replaceAll("\\{hash:[^/]*", "a".repeat(64)).replaceAll("\\{[^/]*|\\*+", "1");
    }
}

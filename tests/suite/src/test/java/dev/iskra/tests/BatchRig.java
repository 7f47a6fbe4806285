package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Running;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The platform that the tests of batches share. It has low limits, an issuer of JWTs, and a few allowed sources. */
final class BatchRig implements AutoCloseable {
    static final String JOB = "dev.iskra.tests.jobs.BatchJob";
    static final String JAR = "artifact:/jobs.jar";
    static final int DRIVER_SLOTS = 4;
    static final int MAX_QUEUED = 50;

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final Path jar = Checkout.current().jar("tests/jobs");
    final Path allowed = Files.createTempDirectory(Checkout.current().root().resolve("tests/suite/target"), "allowed");
    final FileServers servers = new FileServers(allowed);
    final Issuer issuer = new Issuer();
    final Rig rig;

    /** Gives a test the one instance. */
    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == BatchRig.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).computeIfAbsent(BatchRig.class);
        }
    }

    record Answer(int status, String type, String text) {
        JsonNode json() {
            return JsonMapper.shared().readTree(text);
        }

        String field(String name) {
            return json().path(name).asString("");
        }
    }

    BatchRig() throws Exception {
        rig = new Rig(
                "batches",
                2,
                Map.of(
                        "ISKRA_OIDC_ISSUER",
                        issuer.url(),
                        "ISKRA_OIDC_AUDIENCE",
                        "iskra",
                        "ISKRA_BATCHES_MAXQUEUED",
                        "" + MAX_QUEUED,
                        "ISKRA_BATCHES_MAXUPLOAD",
                        "20MB",
                        "ISKRA_DRIVERS_MAXLOG",
                        "2MB",
                        "MANAGEMENT_ENDPOINTS_WEB_EXPOSURE_INCLUDE",
                        "health,prometheus,mappings"),
                "--allow=" + allowed,
                "--allow=" + servers.http() + "/open/",
                "--allow=" + servers.http() + "/moved/",
                "--allow=" + servers.ftp());
        assertThat(curl("/api/v1/artifacts/jobs.jar", "-T", jar.toString()).status())
                .isEqualTo(201);
    }

    int port() {
        return rig.view.platform().port();
    }

    String url(String path) {
        return "http://127.0.0.1:" + port() + path;
    }

    String secret(String name) throws IOException {
        return Files.readString(rig.iskra.data().resolve(name)).strip();
    }

    /** As the docs have it. */
    Answer curl(String path, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "curl",
                "-sS",
                "--noproxy",
                "*",
                "-H",
                "Authorization: Bearer " + rig.view.token(),
                "-w",
                "\n%{content_type}\n%{http_code}",
                url(path)));
        command.addAll(List.of(options));
        String output =
                new Running(command, Map.of(), allowed).await(Rig.PATIENCE).output();
        int last = output.lastIndexOf('\n');
        int before = output.lastIndexOf('\n', last - 1);
        return new Answer(
                Integer.parseInt(output.substring(last + 1)),
                output.substring(before + 1, last),
                output.substring(0, before));
    }

    /** Sends no body or no authorization for null. */
    static Answer call(String method, String url, String authorization, String body) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url))
                .timeout(Rig.PATIENCE)
                .method(
                        method,
                        body == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofString(body));
        if (authorization != null) {
            request.header("Authorization", authorization);
        }
        HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        return new Answer(
                response.statusCode(),
                response.headers().firstValue("Content-Type").orElse(""),
                response.body());
    }

    Answer call(String method, String path, String body) throws Exception {
        return call(method, url(path), "Bearer " + rig.view.token(), body);
    }

    Answer get(String path) throws Exception {
        return call("GET", path, null);
    }

    Stream<String> follow(int id) throws Exception {
        return HTTP.send(
                        HttpRequest.newBuilder(URI.create(url("/api/v1/batches/" + id + "/log?follow=true")))
                                .header("Authorization", "Bearer " + rig.view.token())
                                .build(),
                        HttpResponse.BodyHandlers.ofLines())
                .body();
    }

    /** A request for a run of {@link #JOB}. */
    static String request(Map<String, ?> fields, Object... arguments) {
        Map<String, Object> all = new TreeMap<>(Map.of(
                "jar",
                JAR,
                "className",
                JOB,
                "args",
                Stream.of(arguments).map(String::valueOf).toList()));
        all.putAll(fields);
        return JsonMapper.shared().writeValueAsString(all);
    }

    int submit(Map<String, ?> fields, Object... arguments) throws Exception {
        Answer answer = call("POST", "/api/v1/batches", request(fields, arguments));
        assertThat(answer.status()).as(answer.text()).isEqualTo(201);
        return answer.json().get("id").asInt();
    }

    Answer end(Object id) throws Exception {
        return get("/api/v1/batches/" + id + "?wait=100");
    }

    String log(Object id) throws Exception {
        return get("/api/v1/batches/" + id + "/log").text();
    }

    @Override
    public void close() {
        rig.close();
        servers.close();
        issuer.close();
    }
}

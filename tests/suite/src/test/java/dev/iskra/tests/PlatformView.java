package dev.iskra.tests;

import dev.iskra.harness.Platform;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What an operator sees of a platform: its status command and its HTTP ports. */
record PlatformView(Platform platform) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    long pidOf(String process) throws Exception {
        return Long.parseLong(Files.readString(platform.iskra().data().resolve("run/" + process + ".pid"))
                .strip());
    }

    int portOf(String process) throws IOException {
        return ports().get(process);
    }

    /** By the name of each process. */
    Map<String, Integer> ports() throws IOException {
        Map<String, Integer> ports = new TreeMap<>();
        for (JsonNode place : JsonMapper.shared()
                .readTree(Files.readString(platform.iskra().data().resolve("run/layout.json")))
                .get("places")) {
            ports.put(place.get("name").asString(), place.get("port").asInt());
        }
        return ports;
    }

    /** The sum of the samples that have the name and all the labels. */
    double metric(String process, String name, String... labels) throws Exception {
        return get(portOf(process), "/actuator/prometheus", token())
                .body()
                .lines()
                .filter(line ->
                        line.matches(name + "[{ ].*") && Stream.of(labels).allMatch(line::contains))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .reduce(Double::sum)
                .orElseThrow();
    }

    JsonNode api(String path) throws Exception {
        return JsonMapper.shared()
                .readTree(get(platform.port(), "/api/v1/" + path, token()).body());
    }

    String token() throws IOException {
        return Files.readString(platform.iskra().data().resolve("token")).strip();
    }

    /** Sends no token if it is null. */
    HttpResponse<String> get(int port, String path, String token) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(Duration.ofSeconds(30));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}

package dev.iskra.tests;

import dev.iskra.harness.Finished;
import dev.iskra.harness.Platform;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.time.Duration;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What an operator sees of a platform: its status command and its HTTP ports. */
record PlatformView(Platform platform) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    Finished status() throws Exception {
        return platform.iskra().command("status").await(Engines.LIMIT);
    }

    long pidOf(String process) throws Exception {
        return Long.parseLong(Files.readString(platform.iskra().data().resolve("run/" + process + ".pid"))
                .strip());
    }

    int portOf(String process) throws Exception {
        String row = status().output()
                .lines()
                .filter(line -> line.startsWith(process + " "))
                .findFirst()
                .orElseThrow();
        return Integer.parseInt(row.split(" +", -1)[2]);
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

package dev.iskra.cli.batches;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.driver.ClientHome;
import dev.iskra.driver.Master;
import dev.iskra.protocol.Routes;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The gateway's routes for batches. A wrong address fails at once; a gateway that has answered before is waited for.
 * Every call may be repeated, a submission because it has a key.
 */
public final class BatchApi {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final String BATCHES = "/api/v1/batches";
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long RETRY_PAUSE_MILLIS = 250;
    private static final int CONNECT_TIMEOUT_MILLIS = 5_000;
    private static final int READ_TIMEOUT_MILLIS = 60_000;
    private static final int WAIT_SECONDS = 30;
    private static final int MAX_PROBLEM_BYTES = 1 << 16;

    private final String url;
    private final String token;
    private boolean answered;

    /** The gateway said no, and would again. */
    public static final class Refusal extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        Refusal(int status, String detail) {
            super(detail);
            this.status = status;
        }

        public boolean isUnknownBatch() {
            return status == HttpURLConnection.HTTP_NOT_FOUND;
        }
    }

    private interface Call<T> {
        T run() throws IOException;
    }

    public BatchApi(String master) {
        if (master.startsWith("local") || !(Master.parse(master) instanceof Master.Platform platform)) {
            throw CommandException.misuse("A driver in cluster mode runs on a platform, and '" + master
                    + "' is none. Give --master iskra://HOST:PORT.");
        }
        url = platform.url();
        token = ClientHome.token();
    }

    /** Fails if the address or the token is wrong. */
    public void greet() throws IOException {
        repeat(() -> {
            open("GET", Routes.HELLO, null).getInputStream().close();
            return true;
        });
    }

    public Batch submit(Form form) throws IOException {
        return new Batch(json("POST", BATCHES, form));
    }

    /** Takes the route's parameters, and returns its whole answer. */
    public JsonNode list(List<Map.Entry<String, String>> parameters) throws IOException {
        StringJoiner query = new StringJoiner("&", "?", "");
        parameters.forEach(
                parameter -> query.add(parameter.getKey() + "=" + URLEncoder.encode(parameter.getValue(), UTF_8)));
        return json("GET", BATCHES + query, null);
    }

    public Batch get(String id) throws IOException {
        return new Batch(json("GET", routeOf(id), null));
    }

    /** Returns as soon as the batch has ended, or else after that time. */
    public Batch await(String id, int seconds) throws IOException {
        return new Batch(json("GET", routeOf(id) + "?wait=" + seconds, null));
    }

    public Batch awaitEnd(String id) throws IOException {
        Batch batch = get(id);
        while (!batch.hasEnded()) {
            batch = await(id, WAIT_SECONDS);
        }
        return batch;
    }

    public Batch kill(String id) throws IOException {
        return new Batch(json("POST", routeOf(id) + "/kill", null));
    }

    HttpURLConnection log(String id, int attempt, long from, boolean follow) throws IOException {
        return repeat(() ->
                open("GET", routeOf(id) + "/log?attempt=" + attempt + "&from=" + from + "&follow=" + follow, null));
    }

    private static String routeOf(String id) {
        if (!id.matches("\\d+|driver-\\d+-\\d+")) {
            throw CommandException.misuse(
                    "'" + Terminal.line(id) + "' is not a batch's id, such as 7 or driver-20260301120000-0007.");
        }
        return BATCHES + "/" + id;
    }

    private JsonNode json(String method, String route, @Nullable Form form) throws IOException {
        byte[] answer = repeat(() -> {
            try (InputStream body = open(method, route, form).getInputStream()) {
                return body.readAllBytes();
            }
        });
        try {
            return JSON.readTree(answer);
        } catch (JsonProcessingException e) {
            throw new CommandException("The server at " + url + " does not answer as an Iskra gateway does.", e);
        }
    }

    private <T> T repeat(Call<T> call) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                return call.run();
            } catch (Refusal e) {
                throw e;
            } catch (IOException e) {
                if (!answered || System.nanoTime() - deadline > 0) {
                    throw new CommandException(
                            "Cannot reach the gateway at " + url + " (" + Terminal.line(e.toString())
                                    + "). Check the master's host and port, or start a platform with `iskra up`.",
                            e);
                }
                pause();
            }
        }
    }

    private HttpURLConnection open(String method, String route, @Nullable Form form) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(url + route).toURL().openConnection();
        connection.setRequestMethod(method);
        connection.setConnectTimeout(CONNECT_TIMEOUT_MILLIS);
        connection.setReadTimeout(READ_TIMEOUT_MILLIS);
        connection.setInstanceFollowRedirects(false);
        connection.setRequestProperty("Authorization", "Bearer " + token);
        connection.setRequestProperty("Accept", "*/*");
        if (form != null) {
            connection.setRequestProperty("Content-Type", form.contentType());
            connection.setDoOutput(true);
            connection.setFixedLengthStreamingMode(form.length());
            try (OutputStream body = connection.getOutputStream()) {
                form.writeTo(body);
            }
        }
        int status = connection.getResponseCode();
        if (status / 100 == 2) {
            answered = true;
            return connection;
        }
        String detail = detailOf(connection);
        // The gateway, or a proxy before it, says that a part of the platform is away.
        if (status > HttpURLConnection.HTTP_NOT_IMPLEMENTED) {
            throw new IOException(detail);
        }
        throw new Refusal(
                status,
                status != HttpURLConnection.HTTP_UNAUTHORIZED
                        ? detail
                        : "The gateway at " + url
                                + " refused the access token. Set ISKRA_TOKEN to the content of the file `token` in that platform's data folder.");
    }

    private String detailOf(HttpURLConnection connection) throws IOException {
        String plain = "The server at " + url + " answered " + connection.getResponseCode() + ".";
        try (InputStream problem = connection.getErrorStream()) {
            return problem == null
                    ? plain
                    : Terminal.lines(JSON.readTree(problem.readNBytes(MAX_PROBLEM_BYTES))
                            .path("detail")
                            .asText(plain));
        } catch (JsonProcessingException e) {
            return plain;
        }
    }

    static void pause() throws InterruptedIOException {
        try {
            Thread.sleep(RETRY_PAUSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for the gateway");
        }
    }
}

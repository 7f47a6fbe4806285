package dev.iskra.cli.batches;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iskra.cli.submit.CommandException;
import dev.iskra.driver.ClientHome;
import dev.iskra.driver.Master;
import dev.iskra.engine.blocks.Access;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A command's calls to the gateway. A wrong address fails at once; a gateway that has answered before is waited for. */
public final class GatewayCalls {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long RETRY_PAUSE_MILLIS = 250;
    private static final int CONNECT_TIMEOUT_MILLIS = 5_000;
    private static final int READ_TIMEOUT_MILLIS = 60_000;
    private static final int MAX_PROBLEM_BYTES = 1 << 16;

    private final String url;
    private final Access access;
    private boolean answered;

    /** The gateway said no, and would again. */
    public static final class Refusal extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        Refusal(int status, String detail) {
            super(detail);
            this.status = status;
        }

        public boolean isNotFound() {
            return status == HttpURLConnection.HTTP_NOT_FOUND;
        }
    }

    interface Call<T> {
        T run() throws IOException;
    }

    public GatewayCalls(Master.Platform platform) {
        url = platform.url();
        access = ClientHome.access();
    }

    /** The body of the answer, as it arrives. */
    public InputStream stream(String method, String route) throws IOException {
        return repeat(() -> open(method, route, null).getInputStream());
    }

    public JsonNode json(String method, String route, @Nullable Form form) throws IOException {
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

    <T> T repeat(Call<T> call) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                return call.run();
            } catch (Refusal e) {
                throw e;
            } catch (IOException e) {
                if (!answered || System.nanoTime() - deadline > 0) {
                    throw new CommandException(
                            "Cannot reach the gateway at " + url + " (" + Terminal.line(e.toString()) + "). "
                                    + Master.Platform.remedyFor(e),
                            e);
                }
                pause();
            }
        }
    }

    HttpURLConnection open(String method, String route, @Nullable Form form) throws IOException {
        HttpURLConnection connection = access.connectionTo(url + route);
        connection.setRequestMethod(method);
        connection.setConnectTimeout(CONNECT_TIMEOUT_MILLIS);
        connection.setReadTimeout(READ_TIMEOUT_MILLIS);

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
        String plain = "The server at " + url + " answered " + connection.getResponseCode() + "."
                + (connection.getResponseCode() == HttpURLConnection.HTTP_BAD_REQUEST && url.startsWith("http:")
                        ? " " + Master.Platform.TLS_REMEDY
                        : "");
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

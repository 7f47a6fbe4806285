package dev.iskra.engine.blocks;

import dev.iskra.protocol.BlockServer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Calls to the gateway and the block servers, all of which may be repeated. It uses {@link HttpURLConnection}, which
 * starts in a tenth of the other clients' time and moves bytes as fast.
 */
public final class Http {
    private static final int CONNECT_TIMEOUT_MILLIS = 5_000;
    private static final long RETRY_PAUSE_MILLIS = 200;
    private static final int TRIES_UNTIL_TOLD = 15;
    private static final int MAX_ERROR_BYTES = 2_000;

    private final Access access;
    private final Duration readTimeout;
    private final Duration patience;

    /** Those that have yet to get an answer, by which a write to a frozen server can be ended. */
    private final Set<HttpURLConnection> unanswered = ConcurrentHashMap.newKeySet();

    private volatile Predicate<String> isWanted = url -> true;

    /** What a request sends. It is written again for each try. */
    public interface Body {
        long length() throws IOException;

        void writeTo(OutputStream target) throws IOException;

        static Body of(byte[] bytes) {
            return new Body() {
                @Override
                public long length() {
                    return bytes.length;
                }

                @Override
                public void writeTo(OutputStream target) throws IOException {
                    target.write(bytes);
                }
            };
        }
    }

    /** The server answered, but not with success. */
    public static final class Refused extends IOException {
        private static final long serialVersionUID = 1;

        private final int status;

        Refused(int status, String detail) {
            super("HTTP " + status + (detail.isBlank() ? "" : " " + detail.strip()));
            this.status = status;
        }

        public int status() {
            return status;
        }
    }

    /** {@code patience} is how long a call goes on trying a server that is away. */
    public Http(Access access, Duration readTimeout, Duration patience) {
        this.access = access;
        this.readTimeout = readTimeout;
        this.patience = patience;
    }

    public Http withoutPatience() {
        return new Http(access, Duration.ofSeconds(5), Duration.ZERO);
    }

    /** Ends the calls to any other server, and refuses new ones. */
    public void restrictTo(List<BlockServer> servers) {
        isWanted = url -> servers.stream().anyMatch(server -> url.startsWith(server.url() + "/"));
        for (HttpURLConnection connection : unanswered) {
            if (!isWanted.test(connection.getURL().toString())) {
                // Over TLS, closing sends a last message, for which a frozen server may have no room.
                Thread closer = new Thread(connection::disconnect, "iskra-disconnect");
                closer.setDaemon(true);
                closer.start();
            }
        }
    }

    /** Returns the body of a successful answer. Read to its end and closed, it leaves the connection for reuse. */
    public InputStream open(String method, String url, @Nullable Body body) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (int tries = 1; ; tries++) {
            try {
                return exchange(method, url, body);
            } catch (IOException e) {
                boolean passing = !(e instanceof Refused refused) || refused.status() == 503;
                // The second try is always due, since a kept connection may have been closed meanwhile.
                boolean due = (tries == 1 && !(e instanceof SocketTimeoutException)) || System.nanoTime() < deadline;
                if (!passing || !due) {
                    throw e;
                }
                if (tries == TRIES_UNTIL_TOLD) {
                    LoggerFactory.getLogger(Http.class)
                            .warn(
                                    "Waiting up to {} s for {}: {}",
                                    patience.toSeconds(),
                                    URI.create(url).getAuthority(),
                                    e.toString());
                }
                pause(tries == 1 ? 0 : RETRY_PAUSE_MILLIS);
            }
        }
    }

    public byte[] call(String method, String url, @Nullable Body body) throws IOException {
        try (InputStream answer = open(method, url, body)) {
            return answer.readAllBytes();
        }
    }

    private InputStream exchange(String method, String url, @Nullable Body body) throws IOException {
        HttpURLConnection connection = access.connectionTo(url);
        unanswered.add(connection);
        try {
            if (!isWanted.test(url)) {
                throw new ConnectException("The server has left the platform");
            }
            return exchange(connection, method, body);
        } finally {
            unanswered.remove(connection);
        }
    }

    private InputStream exchange(HttpURLConnection connection, String method, @Nullable Body body) throws IOException {
        connection.setRequestMethod(method);
        connection.setConnectTimeout(CONNECT_TIMEOUT_MILLIS);
        connection.setReadTimeout((int) readTimeout.toMillis());

        connection.setRequestProperty("Accept", "*/*");
        if (body != null) {
            connection.setRequestProperty("Content-Type", "application/octet-stream");
            connection.setDoOutput(true);
            // A streamed POST first waits a millisecond to test the connection; ours are small.
            if (!method.equals("POST")) {
                connection.setFixedLengthStreamingMode(body.length());
            }
            // The connection sends each write by itself, and a shuffle with many partitions has pages of a few bytes.
            try (OutputStream target = new BufferedOutputStream(connection.getOutputStream())) {
                body.writeTo(target);
            }
        }
        int status = connection.getResponseCode();
        if (status / 100 == 2) {
            return connection.getInputStream();
        }
        try (InputStream error = connection.getErrorStream()) {
            byte[] detail = error == null ? new byte[0] : error.readNBytes(MAX_ERROR_BYTES);
            throw new Refused(status, new String(detail, StandardCharsets.UTF_8));
        }
    }

    private static void pause(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting to try again");
        }
    }
}

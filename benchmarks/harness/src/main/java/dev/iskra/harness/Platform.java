package dev.iskra.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A platform that {@code iskra up} started on a free port. It is stopped when this JVM exits, at the latest. */
public final class Platform implements AutoCloseable {
    // The first start in a checkout builds the services.
    private static final Duration LIMIT = Duration.ofMinutes(10);

    private final Iskra iskra;
    private final int port;
    private boolean stopped;

    private Platform(Iskra iskra, int port) {
        this.iskra = iskra;
        this.port = port;
    }

    /** Each executor has one core, unless the further options of {@code iskra up} say otherwise. */
    public static Platform start(Iskra iskra, int executors, int executorMegabytes, String... options)
            throws IOException, InterruptedException {
        Platform platform = new Platform(iskra, freePort());
        Runtime.getRuntime().addShutdownHook(new Thread(platform::close));
        List<String> up = new ArrayList<>(List.of(
                "up",
                "--executors=" + executors,
                "--executor-memory=" + executorMegabytes + "m",
                "--port=" + platform.port));
        up.addAll(List.of(options));
        if (up.stream().noneMatch(option -> option.startsWith("--cores"))) {
            up.add("--cores=1");
        }
        iskra.command(up.toArray(String[]::new)).await(LIMIT).requireSuccess();
        return platform;
    }

    public Iskra iskra() {
        return iskra;
    }

    public int port() {
        return port;
    }

    public String master() {
        return "iskra://127.0.0.1:" + port;
    }

    @Override
    public synchronized void close() {
        if (stopped) {
            return;
        }
        stopped = true;
        try {
            iskra.command("down").await(LIMIT).requireSuccess();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while the platform in " + iskra.data() + " stopped", e);
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}

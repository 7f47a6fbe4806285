package dev.iskra.cli.submit;

import static java.util.Objects.requireNonNull;

import dev.iskra.driver.Driver;
import dev.iskra.protocol.SparkVersion;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the handle that Spark's {@code SparkLauncher.startApplication} returned up to date. Else it does nothing. */
final class LauncherLink {
    private static final int STREAM_HEADER_BYTES = 4;
    private static final int KILLED_EXIT_CODE = 143;

    private final @Nullable Socket socket;
    private volatile Stop stop = () -> {};
    private boolean ended;

    /** What stops a job that this JVM's end would not. */
    interface Stop {
        void run() throws IOException;
    }

    private LauncherLink(@Nullable Socket socket) {
        this.socket = socket;
    }

    static LauncherLink open(Map<String, String> environment) {
        String port = environment.get("_SPARK_LAUNCHER_PORT");
        String secret = environment.get("_SPARK_LAUNCHER_SECRET");
        if (port == null || secret == null) {
            return new LauncherLink(null);
        }
        try {
            Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port));
            LauncherLink link = new LauncherLink(socket);
            link.send(LauncherMessages.hello(secret, SparkVersion.IMPLEMENTED));
            Thread listener = new Thread(() -> link.awaitStop(socket), "iskra-launcher");
            listener.setDaemon(true);
            listener.start();
            // The launcher turns this into a failure if the exit code says so.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> link.end("FINISHED"), "iskra-launcher-end"));
            return link;
        } catch (IOException | IllegalArgumentException e) {
            System.err.println("iskra: The job runs without its launcher, which cannot be reached (" + e + ").");
            return new LauncherLink(null);
        }
    }

    boolean isOpen() {
        return socket != null;
    }

    void followContexts() {
        if (isOpen()) {
            Driver.onStart(id -> report(id, "RUNNING"));
        }
    }

    void submitted(String id, Stop how) {
        stop = how;
        report(id, "SUBMITTED");
    }

    void failed() {
        end("FAILED");
    }

    private synchronized void report(String id, String state) {
        if (isOpen() && !ended) {
            send(LauncherMessages.appId(id));
            send(LauncherMessages.state(state));
        }
    }

    private synchronized void end(String state) {
        if (isOpen() && !ended) {
            ended = true;
            send(LauncherMessages.state(state));
        }
    }

    private void send(byte[] message) {
        try {
            requireNonNull(socket).getOutputStream().write(message);
        } catch (IOException e) {
            // The launcher has let go of the job, which goes on.
        }
    }

    /** The launcher has only one thing to say. */
    private void awaitStop(Socket launcher) {
        try {
            if (launcher.getInputStream().readNBytes(STREAM_HEADER_BYTES + 1).length <= STREAM_HEADER_BYTES) {
                return;
            }
        } catch (IOException e) {
            return;
        }
        synchronized (this) {
            try {
                stop.run();
            } catch (IOException | CommandException e) {
                System.err.println("iskra: The job could not be stopped. " + e.getMessage());
                return;
            }
            end("KILLED");
        }
        System.exit(KILLED_EXIT_CODE);
    }
}

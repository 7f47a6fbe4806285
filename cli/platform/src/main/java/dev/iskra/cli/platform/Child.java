package dev.iskra.cli.platform;

import dev.iskra.cli.archive.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One supervised process, through all its restarts. Its supervisor calls it from one thread at a time. */
final class Child {
    private static final int TAIL_CHARS = 64 << 10;
    private static final long LAST_OUTPUT_MILLIS = 2_000;

    private final String name;
    private final ProcessBuilder launch;
    private final DataFolder data;
    private final LogFile log;
    private final Backoff backoff = new Backoff();
    private Life life;
    private @Nullable Long restartAt;
    private boolean retiring;

    private record Life(Process process, KnownProcess identity, long started, Thread pump, StringBuilder tail) {}

    /** Starts the process. */
    Child(String name, ProcessBuilder launch, DataFolder data) throws IOException {
        this.name = name;
        this.launch = launch;
        this.data = data;
        log = new LogFile(data.log(name));
        life = start();
    }

    String name() {
        return name;
    }

    KnownProcess identity() {
        return life.identity();
    }

    boolean isAlive() {
        return life.process().isAlive();
    }

    /** For a process that has ended. */
    String causeOfDeath() throws InterruptedException {
        life.pump().join(LAST_OUTPUT_MILLIS);
        synchronized (life.tail()) {
            return "exit code " + life.process().exitValue() + ": "
                    + Cause.in(life.tail().toString());
        }
    }

    /** Lets it drain, and never restarts it. */
    void retire() {
        if (!retiring) {
            retiring = true;
            identity().terminate();
        }
    }

    /** Returns whether it has retired and ended, and then removes its traces. */
    boolean reap() throws IOException {
        if (!retiring || isAlive()) {
            return false;
        }
        log.close();
        Folders.delete(data.work(name));
        data.pids().remove(name);
        return true;
    }

    /** Notes a death, or restarts the process once that is due. */
    void tend(Consumer<String> journal) throws IOException {
        if (isAlive() || retiring) {
            return;
        }
        long now = System.nanoTime();
        if (restartAt == null) {
            Duration delay = backoff.after(Duration.ofNanos(now - life.started()));
            restartAt = now + delay.toNanos();
            journal.accept(name + " ended with exit code " + life.process().exitValue() + "; it restarts in "
                    + delay.toMillis() + " ms");
        } else if (now - restartAt >= 0) {
            restartAt = now + TimeUnit.SECONDS.toNanos(5); // In case this try fails.
            life = start();
            restartAt = null;
        }
    }

    private Life start() throws IOException {
        Path work = data.work(name);
        Folders.delete(work);
        Files.createDirectories(work);
        Process process =
                launch.directory(work.toFile()).redirectErrorStream(true).start();
        KnownProcess identity = KnownProcess.of(process.pid());
        try {
            process.getOutputStream().close();
            data.pids().write(name, identity);
        } catch (IOException e) {
            process.destroyForcibly(); // Nothing could find it later.
            throw e;
        }
        StringBuilder tail = new StringBuilder();
        Thread pump = new Thread(() -> pump(process, tail), name + "-output");
        pump.setDaemon(true);
        pump.start();
        return new Life(process, identity, System.nanoTime(), pump, tail);
    }

    private void pump(Process process, StringBuilder tail) {
        byte[] buffer = new byte[8192];
        try (InputStream output = process.getInputStream()) {
            for (int length = output.read(buffer); length >= 0; length = output.read(buffer)) {
                log.write(buffer, 0, length);
                synchronized (tail) {
                    tail.append(new String(buffer, 0, length, StandardCharsets.UTF_8));
                    tail.delete(0, Math.max(0, tail.length() - TAIL_CHARS));
                }
            }
        } catch (IOException e) {
            // The process is gone, and its output with it.
        }
    }
}

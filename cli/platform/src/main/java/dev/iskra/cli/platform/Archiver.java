package dev.iskra.cli.platform;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the class archives that speed up a platform's next start, in the idle time of this one. */
final class Archiver {
    private final PidFiles pids;
    private final Consumer<String> journal;
    private @Nullable Thread thread;

    Archiver(PidFiles pids, Consumer<String> journal) {
        this.pids = pids;
        this.journal = journal;
    }

    synchronized void start(Code code) {
        thread = new Thread(() -> archive(code), "archiver");
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns when its process is gone. */
    synchronized void stop() throws InterruptedException {
        if (thread != null) {
            thread.interrupt();
            thread.join();
        }
    }

    private void archive(Code code) {
        try {
            code.archive(this::register);
        } catch (IOException | UncheckedIOException e) {
            journal.accept("Cannot archive classes: " + e);
        } catch (InterruptedException e) {
            // The next platform does it.
        }
    }

    /** So that `down` finds it if the supervisor is killed. */
    private void register(Process process) {
        try {
            pids.writeIdentity("archiver-1", KnownProcess.of(process.pid()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

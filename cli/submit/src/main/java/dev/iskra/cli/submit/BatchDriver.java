package dev.iskra.cli.submit;

import dev.iskra.protocol.batches.DriverLaunch;
import dev.iskra.protocol.wire.Wire;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A batch's driver, which an executor starts ahead of time. Its one argument is the executor's process id. */
public final class BatchDriver {
    private static final long WATCH_PERIOD_MILLIS = 500;

    private BatchDriver() {}

    public static void main(String[] args) throws IOException {
        Thread watcher = new Thread(() -> endWith(Long.parseLong(args[0])), "iskra-watch-executor");
        watcher.setDaemon(true);
        watcher.start();
        byte[] order = System.in.readAllBytes();
        if (order.length == 0) {
            return;
        }
        DriverLaunch launch = Wire.decode(DriverLaunch.class, order);
        System.getProperties().putAll(launch.properties());
        SparkSubmit.run(launch.arguments().toArray(String[]::new), Path.of(launch.failureFile()));
    }

    /**
     * A driver whose executor is killed counts as lost, and must not go on beside its next attempt. This polls, since
     * a thread that waits on a pipe delays the JVM's exit by 300 ms.
     */
    private static void endWith(long executor) {
        do {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_PERIOD_MILLIS));
            Thread.interrupted(); // A job may interrupt every thread.
        } while (ProcessHandle.current()
                .parent()
                .filter(parent -> parent.pid() == executor)
                .isPresent());
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(CommandException.FAILED);
    }
}

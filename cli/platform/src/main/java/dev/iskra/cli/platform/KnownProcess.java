package dev.iskra.cli.platform;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * One particular process. Its id alone would not do, since the system hands ids out again.
 *
 * @param birth when it started, in a form that is only compared
 */
record KnownProcess(long pid, String birth) {
    private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");
    private static final long POLL_MILLIS = 20;

    // Places in /proc/PID/stat, counted from the field after the command's name.
    private static final int STATE = 0;
    private static final int THREADS = 17;
    private static final int START_TICKS = 19;

    static KnownProcess of(long pid) {
        return new KnownProcess(pid, birthOf(pid));
    }

    boolean isAlive() {
        return !birth.isEmpty() && birth.equals(birthOf(pid));
    }

    void terminate() {
        handle().ifPresent(ProcessHandle::destroy);
    }

    void kill() {
        handle().ifPresent(ProcessHandle::destroyForcibly);
    }

    List<KnownProcess> descendants() {
        return handle().stream()
                .flatMap(ProcessHandle::descendants)
                .map(child -> of(child.pid()))
                .toList();
    }

    /** Returns whether it has ended. The deadline is one of {@link System#nanoTime}. */
    boolean awaitEnd(long deadline) throws InterruptedException {
        while (isAlive() && System.nanoTime() - deadline < 0) {
            Thread.sleep(POLL_MILLIS);
        }
        return !isAlive();
    }

    private Optional<ProcessHandle> handle() {
        return ProcessHandle.of(pid).filter(found -> isAlive());
    }

    /**
     * Empty if the process has ended. On Linux the JDK's start time moves when the clock is set, and the JDK takes a
     * dead process for alive until something reaps it, which in a container may be never.
     */
    private static String birthOf(long pid) {
        if (!Files.exists(BOOT_ID)) {
            return ProcessHandle.of(pid)
                    .flatMap(process -> process.info().startInstant())
                    .map(Instant::toString)
                    .orElse("");
        }
        try {
            String stat = Files.readString(Path.of("/proc", Long.toString(pid), "stat"), StandardCharsets.ISO_8859_1);
            String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
            boolean dead = fields[STATE].matches("[ZX]") && Integer.parseInt(fields[THREADS]) <= 1;
            return dead ? "" : Files.readString(BOOT_ID).strip() + "/" + fields[START_TICKS];
        } catch (IOException e) {
            return "";
        }
    }
}

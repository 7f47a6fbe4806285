package dev.iskra.driver.events;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.IskraException;
import dev.iskra.protocol.Reply;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Draws the stages that take a while on one line of the terminal, and erases it when their job ends. */
final class ProgressBar extends Thread {
    private static final long PERIOD_MILLIS = 200;
    private static final long SHOWN_AFTER_MILLIS = 500;
    private static final int WIDTH = 79;
    private static final int MAX_STAGES = 2;

    private final EventBus events;
    private final PrintStream terminal;
    private final Object drawing = new Object();
    private boolean drawn;
    private long erasures;

    ProgressBar(EventBus events, PrintStream terminal) {
        super("iskra-progress");
        setDaemon(true);
        this.events = events;
        this.terminal = terminal;
    }

    /** Whether standard error is. Only Linux says so by itself; elsewhere the scripts in bin/ tell of standard output. */
    static boolean isOnATerminal() {
        if ("dumb".equals(System.getenv("TERM"))) {
            return false;
        }
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException e) {
            return Boolean.getBoolean("dev.iskra.terminal");
        }
    }

    /** Such as {@code [Stage 3: =====>    (12 + 4) / 40]}: the tasks that are done, under way, and in all. */
    static String barOf(int stage, int completed, int active, int tasks, int width) {
        String head = "[Stage " + stage + ": ";
        String tail = " (" + completed + " + " + active + ") / " + tasks + "]";
        int room = Math.max(1, width - head.length() - tail.length());
        int filled = (int) Math.min(room - 1, (long) room * completed / Math.max(1, tasks));
        return head + "=".repeat(filled) + ">" + " ".repeat(room - filled - 1) + tail;
    }

    void erase() {
        synchronized (drawing) {
            erasures++;
            if (drawn) {
                drawn = false;
                terminal.print("\r\033[K");
                terminal.flush();
            }
        }
    }

    void finish() {
        interrupt();
        erase();
    }

    @Override
    public void run() {
        try {
            for (Set<Integer> seen = Set.of(); !isInterrupted(); ) {
                sleep(seen.isEmpty() ? SHOWN_AFTER_MILLIS : PERIOD_MILLIS);
                seen = draw(seen);
            }
        } catch (InterruptedException | IskraException e) {
            // The application has ended, or is about to for want of a gateway.
        }
    }

    /** Draws if a job that was running at the last look still is. Returns those that run now. */
    private Set<Integer> draw(Set<Integer> seen) {
        long before;
        synchronized (drawing) {
            before = erasures;
        }
        Set<Integer> running = new HashSet<>();
        events.status()
                .activeStages()
                .forEach(stage -> running.add(requireNonNull(stage.submission()).job()));
        if (!Collections.disjoint(seen, running)) {
            List<Reply.Progress.OfStage> stages =
                    events.progress().stages().stream().limit(MAX_STAGES).toList();
            StringBuilder line = new StringBuilder();
            for (Reply.Progress.OfStage progress : stages) {
                Status.Stage stage = events.status().stage(progress.stage());
                if (stage != null) {
                    line.append(barOf(
                            progress.stage(),
                            progress.completedTasks(),
                            progress.activeTasks(),
                            stage.plan().tasks(),
                            WIDTH / stages.size()));
                }
            }
            synchronized (drawing) {
                // After an erasure the job may be printing.
                if (erasures == before && !line.isEmpty()) {
                    drawn = true;
                    terminal.print("\r" + line + "\033[K\r");
                    terminal.flush();
                }
            }
        }
        return running;
    }
}

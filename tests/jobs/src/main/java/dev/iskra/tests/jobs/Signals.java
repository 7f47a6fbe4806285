package dev.iskra.tests.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.apache.spark.TaskContext;

/** Lets tasks, drivers and tests wait for each other, across JVMs, through files. */
final class Signals {
    private static final Duration LIMIT = Duration.ofSeconds(90);

    private Signals() {}

    static void await(Path file) throws InterruptedException, TimeoutException {
        long start = System.nanoTime();
        while (!Files.exists(file)) {
            if (System.nanoTime() - start > LIMIT.toNanos()) {
                throw new TimeoutException(file + " did not appear");
            }
            Thread.sleep(10);
        }
    }

    static void send(String folder, String name) throws IOException {
        Files.writeString(Path.of(folder, name), "");
    }

    /** Leaves a file for each attempt, {@code STEP-PARTITION-ATTEMPT-PID}, by which a test sees what ran where and how often. */
    static void noteAttempt(String folder, String step) throws IOException {
        TaskContext task = TaskContext.get();
        send(
                folder,
                step + "-" + task.partitionId() + "-" + task.taskAttemptId() + "-"
                        + ProcessHandle.current().pid());
    }

    /** Stands still until the test sends {@code resume}. */
    static void pause(String folder, String step) throws IOException, InterruptedException, TimeoutException {
        noteAttempt(folder, step);
        await(Path.of(folder, "resume"));
    }
}

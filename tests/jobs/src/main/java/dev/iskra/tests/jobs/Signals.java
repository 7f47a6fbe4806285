package dev.iskra.tests.jobs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeoutException;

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
}

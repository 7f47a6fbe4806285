package dev.iskra.cli.platform;

import dev.iskra.cli.submit.CommandException;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "scale", description = "Changes the number of executors. Those that go first finish their tasks.")
final class Scale implements Callable<Integer> {
    private static final long POLL_MILLIS = 200;

    /** Somewhat more than an executor may take to drain. */
    private static final Duration TIMEOUT = Duration.ofMinutes(6);

    @Parameters(paramLabel = "N", description = "How many executors.")
    int executors;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PlatformOptions.within("N", executors, 0, PlatformOptions.MAX_EXECUTORS);
        DataFolder data = DataFolder.ofUser();
        data.runningLayout();
        // Not the lock of `up` and `down`, since `down` must not wait for a drain.
        try (Closeable unused = data.lock("scale")) {
            data.requestExecutors(executors);
            long deadline = System.nanoTime() + TIMEOUT.toNanos();
            for (String lack = lack(data); lack != null; lack = lack(data)) {
                if (System.nanoTime() - deadline > 0) {
                    throw new CommandException("The platform has not scaled: " + lack + ". See `iskra status`.");
                }
                Thread.sleep(POLL_MILLIS);
            }
        }
        System.out.println("Iskra has " + executors + (executors == 1 ? " executor." : " executors."));
        return 0;
    }

    private @Nullable String lack(DataFolder data) throws IOException {
        Layout layout = data.runningLayout();
        if (layout.shape().executors() != executors) {
            return "the supervisor has not acted";
        }
        if (data.pids().alive().keySet().stream().filter(Role.EXECUTOR::owns).count() > executors) {
            return "an executor is still draining";
        }
        Probe probe = new Probe(layout, data.token());
        return probe.lackIn(probe.roster());
    }
}

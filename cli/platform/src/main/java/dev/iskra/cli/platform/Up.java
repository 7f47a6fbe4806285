package dev.iskra.cli.platform;

import dev.iskra.cli.submit.CommandException;
import dev.iskra.cli.submit.SupervisorProcess;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "up", sortOptions = false, description = "Starts a platform on this machine and prints its master URL.")
final class Up implements Callable<Integer> {
    private static final long POLL_MILLIS = 200;

    @Mixin
    PlatformOptions options = new PlatformOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        DataFolder data = DataFolder.ofUser();
        Layout platform = ensureRunning(data);
        System.err.println("Open the UI: " + platform.signInLink(data.token()));
        System.out.println(platform.master());
        return 0;
    }

    /** Returns once the platform is ready, whether this call or another has started it. */
    Layout ensureRunning(DataFolder data) throws IOException, InterruptedException {
        Shape shape = options.shape();
        try (Closeable unused = data.prepare().lock("command")) {
            Layout running = data.pids().alive().containsKey(Supervisor.NAME) ? data.layout() : null;
            if (running == null) {
                start(shape, data);
            } else {
                join(running, data);
            }
            return data.runningLayout();
        }
    }

    private static void start(Shape shape, DataFolder data) throws IOException, InterruptedException {
        Shutdown.ofFolder(data); // What a killed supervisor left.
        System.err.println("Starting Iskra in " + data.root());
        SupervisorProcess supervisor = new SupervisorProcess(shape.asOptions());
        Runtime.getRuntime().addShutdownHook(new Thread(supervisor::abandonUnlessReady, "stop-platform"));
        SupervisorProcess.Ready platform = supervisor.awaitReady();
        String given = System.getenv("ISKRA_TOKEN");
        if (given != null && !given.isBlank() && !given.strip().equals(platform.token())) {
            System.err.println("ISKRA_TOKEN holds another platform's token. Unset it to submit to this one.");
        }
    }

    private void join(Layout running, DataFolder data) throws IOException, InterruptedException {
        if (!options.areMetBy(running.shape())) {
            throw new CommandException("Iskra already runs with "
                    + String.join(" ", running.shape().asOptions()) + ". To change that, run `iskra down` first.");
        }
        System.err.println("Iskra already runs in " + data.root());
        Probe probe = new Probe(running, data.token());
        long deadline = System.nanoTime() + Supervisor.START_TIMEOUT.toNanos();
        for (String lack = probe.lack(); lack != null; lack = probe.lack()) {
            if (System.nanoTime() - deadline > 0 || !data.pids().alive().containsKey(Supervisor.NAME)) {
                throw new CommandException("The platform is not ready: " + lack + ". See `iskra status`.");
            }
            Thread.sleep(POLL_MILLIS);
        }
    }
}

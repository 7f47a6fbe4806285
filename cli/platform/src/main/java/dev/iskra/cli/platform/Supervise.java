package dev.iskra.cli.platform;

import dev.iskra.cli.submit.CommandException;
import dev.iskra.cli.submit.SupervisorProcess;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The supervisor's process. {@link SupervisorProcess} starts it, and says how the two talk. */
@Command(name = "supervise", hidden = true)
final class Supervise implements Callable<Integer> {
    @Mixin
    PlatformOptions options = new PlatformOptions();

    @Option(names = "--throw-away")
    boolean throwAway;

    private volatile boolean handedOver;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Shape shape = options.shape();
        DataFolder home = DataFolder.ofUser();
        DataFolder data = (throwAway ? scratchIn(home) : home).prepare();
        // Held to the very end, so that a supervisor which is still stopping never meets its successor.
        Closeable lock = data.lock("supervisor");
        Supervisor supervisor = new Supervisor(data, throwAway);
        Runtime.getRuntime().addShutdownHook(new Thread(supervisor::stop, "stop-platform"));
        Thread watcher = new Thread(this::exitWithCaller, "watch-caller");
        watcher.setDaemon(true);
        watcher.start();
        try (lock) {
            try {
                Layout layout = supervisor.start(shape, home.root().resolve("cache"));
                handedOver = !throwAway;
                System.out.println(SupervisorProcess.READY + layout.master() + " " + data.token());
                supervisor.keepRunning();
            } finally {
                supervisor.stop();
            }
        }
        return 0;
    }

    private void exitWithCaller() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            // The caller is as gone as at the end of the input.
        }
        if (!handedOver) {
            System.exit(CommandException.FAILED);
        }
    }

    private static DataFolder scratchIn(DataFolder home) throws IOException {
        return new DataFolder(Files.createTempDirectory(home.prepare().root(), "throw-away-"));
    }
}

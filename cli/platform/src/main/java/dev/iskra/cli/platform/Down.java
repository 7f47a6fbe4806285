package dev.iskra.cli.platform;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "down", description = "Stops the platform. Its data stays.")
final class Down implements Callable<Integer> {
    @Override
    public Integer call() throws IOException, InterruptedException {
        DataFolder data = DataFolder.ofUser();
        boolean ran = false;
        if (Files.isDirectory(data.run())) {
            try (Closeable unused = data.lock("command")) {
                ran = Shutdown.ofFolder(data);
            }
        }
        System.out.println(ran ? "Iskra has stopped." : "Iskra is not running in " + data.root() + ".");
        return 0;
    }
}

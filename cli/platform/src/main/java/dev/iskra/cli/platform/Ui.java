package dev.iskra.cli.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "ui",
        sortOptions = false,
        description = "Opens the web UI, with local runs in it. Starts the platform if need be.")
final class Ui implements Callable<Integer> {
    @Option(names = "--no-browser", description = "Only prints the link.")
    boolean noBrowser;

    @Option(names = "--viewer", description = "Signs in to read only.")
    boolean viewer;

    @Option(names = "--port", paramLabel = "P", description = "As for up.")
    @Nullable
    Integer port;

    @Override
    public Integer call() throws IOException, InterruptedException {
        DataFolder data = DataFolder.ofUser();
        Up up = new Up();
        up.options.port = port;
        String link = up.ensureRunning(data).signInLink(viewer ? data.viewerToken() : data.token());
        System.out.println(link);
        String browser = noBrowser ? null : browser();
        if (browser != null) {
            open(browser, link, data.run().resolve("sign-in.html"));
        }
        System.err.println("The platform runs until `iskra down`.");
        return 0;
    }

    /** Null where there is no desktop. */
    private static @Nullable String browser() {
        String chosen = System.getenv("BROWSER");
        if (chosen != null && !chosen.isBlank()) {
            return chosen;
        }
        if (System.getProperty("os.name").startsWith("Mac")) {
            return "open";
        }
        return System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null ? "xdg-open" : null;
    }

    /** By way of a private file, since every user of the machine can read a command line. */
    private static void open(String browser, String link, Path page) throws IOException {
        DataFolder.writeWhole(
                page,
                "<!doctype html><title>Iskra</title><meta http-equiv=\"refresh\" content=\"0; url=" + link + "\">\n");
        try {
            new ProcessBuilder(browser, page.toUri().toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            System.err.println("Cannot start " + browser + ". Open the link in a browser.");
        }
    }
}

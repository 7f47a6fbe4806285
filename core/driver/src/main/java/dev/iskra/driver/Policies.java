package dev.iskra.driver;

import dev.iskra.engine.AllocationFile;
import dev.iskra.engine.Settings;
import dev.iskra.engine.files.FileStores;
import dev.iskra.protocol.Policy;
import dev.iskra.protocol.Pool;
import java.io.IOException;
import java.net.URL;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Reads how an application wants to be scheduled from Spark's settings. */
final class Policies {
    private static final String MODE = "spark.scheduler.mode";
    private static final String FILE = "spark.scheduler.allocation.file";

    private Policies() {}

    /** {@code loader} may have the default allocation file. */
    static Policy of(Settings settings, Master master, ClassLoader loader) throws IOException {
        int maxFailures = master instanceof Master.Local local
                ? local.maxFailures()
                : settings.positiveInt("spark.task.maxFailures", 4);
        String queue = settings.get("spark.yarn.queue", Pool.DEFAULT).strip();
        return new Policy(
                maxFailures,
                queue,
                master instanceof Master.Local ? Integer.MAX_VALUE : maxCores(settings),
                isFair(settings) ? pools(settings, loader) : null,
                settings.flag("spark.speculation", false) ? speculation(settings) : null);
    }

    /** Without both factors, the cores that the application asks for are not known. */
    private static int maxCores(Settings settings) {
        // Dynamic allocation starts from no executors.
        long asked = settings.get("spark.executor.instances", "").strip().equals("0")
                ? 0
                : (long) settings.positiveInt("spark.executor.instances", 0)
                        * settings.positiveInt("spark.executor.cores", 0);
        return settings.positiveInt(
                "spark.cores.max", asked == 0 ? Integer.MAX_VALUE : (int) Math.min(asked, Integer.MAX_VALUE));
    }

    private static boolean isFair(Settings settings) {
        String mode = settings.get(MODE, "FIFO").strip();
        if (!mode.equalsIgnoreCase("FIFO") && !mode.equalsIgnoreCase("FAIR")) {
            throw settings.invalid(MODE, "FIFO or FAIR");
        }
        return mode.equalsIgnoreCase("FAIR");
    }

    private static List<Pool> pools(Settings settings, ClassLoader loader) throws IOException {
        if (settings.has(FILE)) {
            try (FileStores files = new FileStores(settings, loader)) {
                return AllocationFile.read(settings.get(FILE, ""), files, false);
            }
        }
        URL bundled = loader.getResource("fairscheduler.xml");
        return bundled == null ? List.of() : AllocationFile.read(bundled::openStream, bundled.toString(), false);
    }

    private static Policy.Speculation speculation(Settings settings) {
        return new Policy.Speculation(
                percent(settings, "spark.speculation.quantile", "0.9", 1),
                percent(settings, "spark.speculation.multiplier", "3", 1_000_000),
                settings.duration("spark.speculation.minTaskRuntime", TimeUnit.MILLISECONDS, Duration.ofMillis(100))
                        .toMillis());
    }

    private static int percent(Settings settings, String key, String fallback, int most) {
        String text = settings.get(key, fallback).strip();
        if (!text.matches("\\d+\\.?\\d*|\\.\\d+") || Double.parseDouble(text) > most) {
            throw settings.invalid(key, "a number from 0 to " + most);
        }
        return (int) Math.round(100 * Double.parseDouble(text));
    }
}

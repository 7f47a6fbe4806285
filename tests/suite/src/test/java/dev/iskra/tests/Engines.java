package dev.iskra.tests;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Iskra;
import dev.iskra.harness.Platform;
import dev.iskra.harness.Running;
import dev.iskra.harness.Spark;
import dev.iskra.harness.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * The places where a test job can run, each with three cores, so that their default parallelism is the same. All tests
 * share one platform, which starts when the first needs it and stops after the last.
 */
final class Engines implements AutoCloseable {
    static final Duration LIMIT = Duration.ofMinutes(5);
    static final int EXECUTORS = 3;

    private final Checkout checkout = Checkout.current();
    // Kept after the run, for the platform's logs.
    private final Path folder;
    private final Iskra iskra;
    private Platform platform;

    Engines() throws IOException {
        folder = checkout.root().resolve("tests/suite/target/work");
        org.apache.hadoop.fs.FileUtil.fullyDelete(folder.toFile());
        iskra = new Iskra(checkout, DataFolders.in(folder));
    }

    enum Place {
        SPARK,
        LOCAL,
        PLATFORM,
        /** Local, in a JVM with no flags that has Iskra on its class path. */
        LIBRARY
    }

    /** Gives a test the one instance. */
    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Engines.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).computeIfAbsent(Engines.class);
        }
    }

    Platform platform() throws IOException, InterruptedException {
        if (platform == null) {
            platform = Platform.start(iskra, EXECUTORS, 384);
        }
        return platform;
    }

    Iskra iskra() {
        return iskra;
    }

    Path newFolder() throws IOException {
        return Files.createTempDirectory(folder, "scratch");
    }

    Running start(Place place, String job, String... arguments) throws IOException, InterruptedException {
        return start(place, "1g", job, List.of(arguments));
    }

    Running start(Place place, String driverMemory, String job, List<String> arguments)
            throws IOException, InterruptedException {
        return start(
                place,
                driverMemory,
                Map.of("spark.test.given", "submitted"),
                "tests/jobs",
                "dev.iskra.tests.jobs." + job,
                arguments);
    }

    /** Runs a main class of the jar of the module in the folder {@code module} to its end. */
    Finished run(Place place, Map<String, String> settings, String module, String mainClass, String... arguments)
            throws IOException, InterruptedException {
        return start(place, "1g", settings, module, mainClass, List.of(arguments))
                .await(LIMIT);
    }

    /** Runs a main class of any jar on Iskra to its end, with variables in the submitter's environment. */
    Finished run(Place place, Map<String, String> environment, Path jar, String mainClass, String... arguments)
            throws IOException, InterruptedException {
        return iskra.submit(
                        new Submission(master(place), "1g", Map.of(), jar, mainClass, List.of(arguments)), environment)
                .await(LIMIT);
    }

    private String master(Place place) throws IOException, InterruptedException {
        // Four attempts for a task, as on a platform.
        return place == Place.PLATFORM ? platform().master() : "local[" + EXECUTORS + ",4]";
    }

    private Running start(
            Place place,
            String driverMemory,
            Map<String, String> settings,
            String module,
            String mainClass,
            List<String> arguments)
            throws IOException, InterruptedException {

        Submission submission =
                new Submission(master(place), driverMemory, settings, checkout.jar(module), mainClass, arguments);
        if (place == Place.LIBRARY) {
            return iskra.runAsLibrary(submission);
        }
        return place == Place.SPARK
                ? Spark.install(checkout, folder.resolve("spark"))
                        .submit(submission, List.of("-XX:TieredStopAtLevel=1"))
                : iskra.submit(submission);
    }

    @Override
    public void close() {
        if (platform != null) {
            platform.close();
        }
    }
}

package dev.iskra.benchmarks;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command behind {@code benchmarks/run}. The report goes to standard output and progress to standard error. */
@Command(
        name = "benchmarks/run",
        description =
                "Runs one jar on Iskra and on tuned Apache Spark in turn, checks that the results are equal and prints the ratios.",
        showDefaultValues = true,
        sortOptions = false)
public final class Benchmarks implements Callable<Integer> {
    private static final int SMALL_BYTES = 20 << 10;

    enum Mode {
        LOCAL,
        PLATFORM,
        STARTUP,
        STARTUP_LOCAL,
        STARTUP_PLATFORM;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    @Option(names = "--modes", split = ",", paramLabel = "MODE", description = "Any of ${COMPLETION-CANDIDATES}.")
    List<Mode> modes = List.of(Mode.LOCAL, Mode.PLATFORM, Mode.STARTUP);

    @Option(names = "--jobs", split = ",", paramLabel = "JOB", description = "Any of wordcount, sort, group, join.")
    List<Workload> jobs = List.of(Workload.values());

    @Option(names = "--rounds", paramLabel = "N", description = "Timed rounds of each job.")
    int rounds = 3;

    @Option(names = "--size", paramLabel = "MB", description = "Input of each job.")
    int megabytes = 100;

    @Option(names = "--driver-memory", paramLabel = "SIZE", description = "Heap of both engines' drivers.")
    String driverMemory = "4g";

    @Option(names = "--iskra-only", description = "Leave Spark out, and with it the check of results.")
    boolean iskraOnly;

    @Option(names = "--conf", paramLabel = "KEY=VALUE", description = "A setting for Iskra's applications.")
    Map<String, String> settings = new HashMap<>();

    @Option(names = "--folder", paramLabel = "FOLDER", description = "Holds data, kept between runs, and scratch.")
    Path folder = Checkout.current().root().resolve("benchmarks/runner/target/work");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    System.err.println(failure instanceof IllegalStateException ? failure.getMessage() : failure);
                    return 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rounds < 1 || megabytes < 1) {
            throw new IllegalStateException("--rounds and --size must be at least 1.");
        }
        folder = folder.toAbsolutePath();
        Comparison comparison =
                new Comparison(new Contenders(Checkout.current(), folder, driverMemory), settings, !iskraOnly);
        System.out.printf(
                "%s. Driver heap %s, %d MB a job, best and first of %d rounds.%n",
                Machine.describe(), driverMemory, megabytes, rounds);
        if (modes.contains(Mode.LOCAL)) {
            print("Local", comparison.local(dataTrials()));
        }
        if (modes.contains(Mode.PLATFORM)) {
            print("Platform", comparison.platform(dataTrials()));
        }
        if (modes.contains(Mode.STARTUP) || modes.contains(Mode.STARTUP_LOCAL)) {
            print("Start-up, local", comparison.local(startupTrials()));
        }
        if (modes.contains(Mode.STARTUP) || modes.contains(Mode.STARTUP_PLATFORM)) {
            print("Start-up, platform", comparison.platform(startupTrials()));
        }
        return 0;
    }

    private List<Trial> dataTrials() throws IOException {
        List<Trial> trials = new ArrayList<>();
        for (Workload job : jobs) {
            List<Path> inputs = new ArrayList<>();
            for (DataSet input : job.inputs()) {
                inputs.add(input.generate(folder.resolve("data"), (long) megabytes << 20));
            }
            trials.add(new Trial.InApplication(job, inputs, rounds));
        }
        return trials;
    }

    private List<Trial> startupTrials() throws IOException {
        return List.of(new Trial.CommandToExit(DataSet.TEXT.generate(folder.resolve("data"), SMALL_BYTES), rounds));
    }

    private static void print(String heading, String section) {
        System.out.printf("%n### %s%n%n%s", heading, section);
    }
}

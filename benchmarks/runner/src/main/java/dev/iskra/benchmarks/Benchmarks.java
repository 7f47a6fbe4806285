package dev.iskra.benchmarks;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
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

    @Option(
            names = "--modes",
            split = ",",
            paramLabel = "MODE",
            description = {
                "Any of ${COMPLETION-CANDIDATES}.",
                "more: sessions, uneven joins, k-means, top-N and other everyday jobs.",
                "overheads: tiny jobs and empty tasks in a live application.",
                "batch: a small job, from its upload over HTTP to its success.",
                "operators: each alone, on 20 KB and on --size.",
                "files: parse, smallfiles and wholefiles.",
                "scala: three jobs, each in Java and in Scala.",
                "datasets: a save and a read through catalog://, beside a folder. Iskra alone.",
                "events: what events and the history cost the data jobs. Iskra alone.",
                "spill: sort, group, join and distinct locally, on a tenth of --size and on all of it."
            })
    List<Mode> modes = List.of(Mode.LOCAL, Mode.PLATFORM, Mode.STARTUP);

    @Option(
            names = "--jobs",
            split = ",",
            paramLabel = "JOB",
            showDefaultValue = Visibility.NEVER,
            description = "Any of ${COMPLETION-CANDIDATES}. Default: the mode's own, or the first four.")
    @Nullable
    List<Workload> jobs;

    @Option(
            names = "--operators",
            split = ",",
            paramLabel = "NAME",
            showDefaultValue = Visibility.NEVER,
            description = "The operators to time, like join,top. Default: all.")
    List<String> operators = new ArrayList<>();

    @Option(
            names = "--rounds",
            paramLabel = "N",
            showDefaultValue = Visibility.NEVER,
            description = "Timed rounds of each job. Default: 3; for spill 1, for datasets and events more.")
    @Nullable
    Integer rounds;

    @Option(
            names = "--size",
            paramLabel = "MB",
            showDefaultValue = Visibility.NEVER,
            description =
                    "Input of each job; a folder has 100 files to the MB. Default: 100; for operators 200, for spill 5120.")
    @Nullable
    Integer megabytes;

    @Option(
            names = "--driver-memory",
            paramLabel = "SIZE",
            showDefaultValue = Visibility.NEVER,
            description = "Heap of both engines' drivers. Default: 4g; for spill 512m.")
    @Nullable
    String driverMemory;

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
        if (requireNonNullElse(rounds, 1) < 1 || requireNonNullElse(megabytes, 1) < 1) {
            throw new IllegalStateException("--rounds and --size must be at least 1.");
        }
        folder = folder.toAbsolutePath();
        System.out.println(Machine.describe() + ".");
        for (Mode mode : modes) {
            if (mode == Mode.STARTUP) {
                report(Mode.STARTUP_LOCAL);
                report(Mode.STARTUP_PLATFORM);
            } else {
                report(mode);
            }
        }
        return 0;
    }

    private void report(Mode mode) throws IOException, InterruptedException {
        String heap = requireNonNullElse(driverMemory, mode.driverMemory());
        int times = requireNonNullElse(rounds, mode.rounds());
        List<Trial> trials = trials(mode, times);
        Contenders contenders = new Contenders(Checkout.current(), folder, heap);
        if (mode == Mode.EVENTS || mode == Mode.EVENTS_PLATFORM) {
            EventCost cost = new EventCost(contenders, folder);
            System.out.printf("%n### %s%n%n%s", mode, mode.isOnPlatform() ? cost.platform(trials) : cost.local(trials));
            return;
        }
        Comparison comparison = new Comparison(contenders, settings, !iskraOnly && !mode.isOfDatasets());
        Comparison.Section section =
                mode.isOnPlatform() ? comparison.platform(trials, mode == Mode.BATCH) : comparison.local(trials);
        System.out.printf(
                "%n### %s%n%n%s Driver heap %s, best and first of %d rounds.%n%n%s",
                mode, section.setting(), heap, times, Table.of(section.rows()));
        if (mode == Mode.SPILL) {
            System.out.printf("%n%s", Table.growth(section.rows()));
        }
    }

    private List<Trial> trials(Mode mode, int times) throws IOException {
        Path data = folder.resolve("data");
        long size = (long) requireNonNullElse(megabytes, mode.megabytes()) << 20;
        List<Trial> trials = new ArrayList<>();
        switch (mode) {
            case STARTUP_LOCAL, STARTUP_PLATFORM, BATCH ->
                trials.add(new Trial.CommandToExit(DataSet.TEXT.generate(data, SMALL_BYTES), times));
            case OVERHEADS, OVERHEADS_PLATFORM ->
                trials.add(new Trial.InApplication("Overheads", times, List.of(), ""));
            case OPERATORS, OPERATORS_PLATFORM -> {
                for (long bytes : List.of((long) SMALL_BYTES, size)) {
                    List<Object> arguments = new ArrayList<>(operators);
                    arguments.add(0, DataSet.VISITS.generate(data, bytes));
                    trials.add(new Trial.InApplication("Operators", times, arguments, noteOf(bytes)));
                }
            }
            default -> {
                for (Workload job : requireNonNullElse(jobs, mode.jobs())) {
                    for (long bytes : mode == Mode.SPILL ? List.of(size / 10, size) : List.of(size)) {
                        trials.add(new Trial.InApplication(
                                job.className,
                                times,
                                job.generateInputs(data, bytes),
                                (job == Workload.CYRILLIC ? " in Cyrillic" : "") + noteOf(bytes)));
                    }
                }
            }
        }
        return trials;
    }

    private static String noteOf(long bytes) {
        return bytes < (1 << 20) ? ", " + (bytes >> 10) + " KB" : ", " + (bytes >> 20) + " MB";
    }
}

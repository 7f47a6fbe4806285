package dev.iskra.benchmarks;

import dev.iskra.harness.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What the listener bus and the history cost a data job. */
final class EventCost {
    /** Two JVMs differ by more than events cost, so each setting gets several, in turns. */
    private static final int PROCESSES = 5;

    private static final List<String> CARRIERS = List.of("catalog-1", "scheduler-1", "broker-1");
    private static final Duration IDLE_SAMPLE = Duration.ofSeconds(5);
    private static final Duration CATALOG_LAG = Duration.ofSeconds(1);

    private final Contenders contenders;
    private final Path eventLogs;

    EventCost(Contenders contenders, Path folder) {
        this.contenders = contenders;
        eventLogs = folder.resolve("event-logs");
    }

    /** A local run can have nobody hear its events, so its times are compared. */
    String local(List<Trial> trials) throws IOException, InterruptedException {
        List<Contender> settings = Stream.of(
                        Map.of("iskra.history.enabled", "false"),
                        Map.<String, String>of(),
                        Map.of("spark.eventLog.enabled", "true", "spark.eventLog.dir", eventLogs.toString()))
                .map(each -> contenders.iskra(Contenders.LOCAL, each))
                .toList();
        contenders.settle(settings.get(0));
        StringBuilder table = new StringBuilder("""
                In `%s`: the median of %d JVMs' mean rounds, after each one's first. The spread is from the quickest JVM \
                with no reader to the slowest.

                | Job | No reader | Spread | History (the default) | Cost | And Spark's event log | Cost |
                |---|--:|--:|--:|--:|--:|--:|
                """.formatted(Contenders.LOCAL, PROCESSES));
        for (Trial trial : trials) {
            double[][] seconds = new double[settings.size()][PROCESSES];
            String title = "";
            for (int process = 0; process < PROCESSES; process++) {
                for (int turn = 0; turn < settings.size(); turn++) {
                    int setting = (process + turn) % settings.size();
                    Map.Entry<String, Timing> run = only(trial.time(settings.get(setting)));
                    title = run.getKey();
                    seconds[setting][process] = run.getValue().meanOfLater();
                }
            }
            Stream.of(seconds).forEach(Arrays::sort);
            double alone = seconds[0][PROCESSES / 2];
            table.append("| %s | %s | %s |"
                    .formatted(
                            title,
                            Table.duration(alone),
                            percent((seconds[0][PROCESSES - 1] - seconds[0][0]) / alone)));
            for (int setting = 1; setting < settings.size(); setting++) {
                double heard = seconds[setting][PROCESSES / 2];
                table.append(" %s | %s |".formatted(Table.duration(heard), percent(heard / alone - 1)));
            }
            table.append('\n');
        }
        return table.toString();
    }

    /** A platform always makes events, so the processes that carry them are watched instead. */
    String platform(List<Trial> trials) throws IOException, InterruptedException {
        StringBuilder table = new StringBuilder("""
                On a platform of %d executors: the CPU time that each process spends beyond its idle rate, as a share of the \
                executors' cores during the job. The catalog does nothing but events. The others also schedule the job, so \
                the sum is more than events cost.

                | Job | Mean round | Catalog | Scheduler | Broker | Sum |
                |---|--:|--:|--:|--:|--:|
                """.formatted(Contenders.CORES));
        try (Platform platform = contenders.startPlatform()) {
            Contender iskra = contenders.iskra(platform.master(), Map.of());
            contenders.settle(iskra);
            for (Trial trial : trials) {
                trial.time(iskra); // Untimed, since a platform stays warm.
                Thread.sleep(CATALOG_LAG.toMillis());
                Usage start = Usage.of(platform);
                Thread.sleep(IDLE_SAMPLE.toMillis());
                Usage rested = Usage.of(platform);
                Map.Entry<String, Timing> run = only(trial.time(iskra));
                Thread.sleep(CATALOG_LAG.toMillis());
                Usage end = Usage.of(platform);

                List<Double> rounds = run.getValue().seconds();
                double seconds =
                        rounds.stream().mapToDouble(Double::doubleValue).sum();
                table.append("| %s | %s |".formatted(run.getKey(), Table.duration(seconds / rounds.size())));
                double sum = 0;
                for (int process = 0; process < CARRIERS.size(); process++) {
                    double extraCores = end.coresSince(rested, process) - rested.coresSince(start, process);
                    double share = extraCores * (end.nanos() - rested.nanos()) / 1e9 / (Contenders.CORES * seconds);
                    table.append(" %s |".formatted(percent(share)));
                    sum += share;
                }
                table.append(" %s |\n".formatted(percent(sum)));
            }
        }
        return table.toString();
    }

    /** The CPU time of each of {@link #CARRIERS} at one moment. */
    private record Usage(long nanos, List<Duration> cpu) {
        static Usage of(Platform platform) throws IOException {
            List<Duration> cpu = new ArrayList<>();
            for (String name : CARRIERS) {
                String pid = Files.readString(platform.iskra().data().resolve("run/" + name + ".pid"))
                        .strip();
                cpu.add(ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(process -> process.info().totalCpuDuration())
                        .orElseThrow(() -> new IllegalStateException("Cannot read the CPU time of " + name + ".")));
            }
            return new Usage(System.nanoTime(), cpu);
        }

        double coresSince(Usage earlier, int process) {
            return (double) cpu.get(process).minus(earlier.cpu.get(process)).toNanos() / (nanos - earlier.nanos);
        }
    }

    private static Map.Entry<String, Timing> only(Map<String, Timing> timings) {
        Map.Entry<String, Timing> run = timings.entrySet().iterator().next();
        System.err.printf(
                "%s: %s%n",
                run.getKey(),
                run.getValue().seconds().stream().map(Table::duration).toList());
        return run;
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}

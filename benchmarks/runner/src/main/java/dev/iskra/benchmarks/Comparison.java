package dev.iskra.benchmarks;

import dev.iskra.harness.Platform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs trials on Iskra and then on Spark, never both at once, and requires equal results. */
final class Comparison {
    private final Contenders contenders;
    private final Map<String, String> iskraSettings;
    private final boolean withSpark;

    Comparison(Contenders contenders, Map<String, String> iskraSettings, boolean withSpark) {
        this.contenders = contenders;
        this.iskraSettings = iskraSettings;
        this.withSpark = withSpark;
    }

    /** Returns a section of Markdown. */
    String local(List<Trial> trials) throws IOException, InterruptedException {
        Contender iskra = contenders.iskra(Contenders.LOCAL, iskraSettings);
        HeapOptions heap = contenders.settle(iskra);
        List<Table.Row> rows = new ArrayList<>();
        for (Trial trial : trials) {
            rows.add(against(contenders.spark(Contenders.LOCAL, heap, false), trial, time("Iskra", iskra, trial)));
        }
        return "Both in `%s`, with `%s`.\n\n%s"
                .formatted(Contenders.LOCAL, String.join(" ", heap.driver()), Table.of(rows));
    }

    /** Returns a section of Markdown. */
    String platform(List<Trial> trials) throws IOException, InterruptedException {
        HeapOptions heap;
        List<Timing> timings = new ArrayList<>();
        try (Platform platform = contenders.startPlatform()) {
            Contender iskra = contenders.iskra(platform.master(), iskraSettings);
            heap = contenders.settle(iskra);
            for (Trial trial : trials) {
                timings.add(time("Iskra", iskra, trial));
            }
        }
        List<Table.Row> rows = new ArrayList<>();
        for (int i = 0; i < trials.size(); i++) {
            Trial trial = trials.get(i);
            Contender spark = contenders.spark(Contenders.SPARK_CLUSTER, heap, trial instanceof Trial.InApplication);
            rows.add(against(spark, trial, timings.get(i)));
        }
        return "A running platform against `%s`: %d executors each, of 1 core and %d MB, with `%s`.\n\n%s"
                .formatted(
                        Contenders.SPARK_CLUSTER,
                        Contenders.CORES,
                        Contenders.EXECUTOR_MEGABYTES,
                        String.join(" ", heap.executor()),
                        Table.of(rows));
    }

    private Table.Row against(Contender spark, Trial trial, Timing onIskra) throws IOException, InterruptedException {
        if (!withSpark) {
            return new Table.Row(trial.title(), onIskra, null);
        }
        return new Table.Row(trial.title(), onIskra, time("Spark", spark, trial));
    }

    private static Timing time(String engine, Contender contender, Trial trial)
            throws IOException, InterruptedException {
        Timing timing = trial.time(contender);
        List<String> seconds = timing.seconds().stream()
                .map(round -> String.format(Locale.ROOT, "%.2f", round))
                .toList();
        System.err.printf(
                "%s, %s: %s s, result %s%n", engine, trial.title(), String.join(" ", seconds), timing.result());
        return timing;
    }
}

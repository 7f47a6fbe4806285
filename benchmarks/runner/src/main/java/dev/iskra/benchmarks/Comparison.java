package dev.iskra.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.iskra.harness.Platform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

    /** A part of the report. */
    record Section(String setting, List<Table.Row> rows) {}

    Section local(List<Trial> trials) throws IOException, InterruptedException {
        Contender iskra = contenders.iskra(Contenders.LOCAL, iskraSettings);
        HeapOptions heap = contenders.settle(iskra);
        List<Table.Row> rows = new ArrayList<>();
        for (Trial trial : trials) {
            rows.addAll(against(contenders.spark(Contenders.LOCAL, heap, false), trial, time("Iskra", iskra, trial)));
        }
        return new Section(
                "Both in `%s`, with `%s`.".formatted(Contenders.LOCAL, String.join(" ", heap.driver())), rows);
    }

    /** {@code asBatches} has Iskra's drivers run on the platform. */
    Section platform(List<Trial> trials, boolean asBatches) throws IOException, InterruptedException {
        HeapOptions heap;
        List<Map<String, Timing>> timings = new ArrayList<>();
        try (Platform platform = contenders.startPlatform()) {
            Contender iskra = contenders.iskra(platform.master(), iskraSettings);
            heap = contenders.settle(iskra);
            for (Trial trial : trials) {
                timings.add(time("Iskra", asBatches ? contenders.batch(platform) : iskra, trial));
            }
        }
        List<Table.Row> rows = new ArrayList<>();
        for (int i = 0; i < trials.size(); i++) {
            Trial trial = trials.get(i);
            Contender spark = contenders.spark(Contenders.SPARK_CLUSTER, heap, trial instanceof Trial.InApplication);
            rows.addAll(against(spark, trial, timings.get(i)));
        }
        String setting = "A running platform against `%s`: %d executors each, of 1 core and %d MB, with `%s`."
                .formatted(
                        Contenders.SPARK_CLUSTER,
                        Contenders.CORES,
                        Contenders.EXECUTOR_MEGABYTES,
                        String.join(" ", heap.executor()));
        return new Section(setting, rows);
    }

    private List<Table.Row> against(Contender spark, Trial trial, Map<String, Timing> onIskra)
            throws IOException, InterruptedException {
        Map<String, Timing> onSpark = withSpark ? time("Spark", spark, trial) : Map.of();
        List<Table.Row> rows = new ArrayList<>();
        onIskra.forEach((title, timing) ->
                rows.add(new Table.Row(title, timing, withSpark ? requireNonNull(onSpark.get(title), title) : null)));
        return rows;
    }

    private static Map<String, Timing> time(String engine, Contender contender, Trial trial)
            throws IOException, InterruptedException {
        Map<String, Timing> timings = trial.time(contender);
        timings.forEach((title, timing) -> {
            List<String> rounds = timing.seconds().stream().map(Table::duration).toList();
            System.err.printf("%s, %s: %s, result %s%n", engine, title, String.join(", ", rounds), timing.result());
        });
        return timings;
    }
}

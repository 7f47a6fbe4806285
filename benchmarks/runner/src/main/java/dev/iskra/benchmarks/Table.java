package dev.iskra.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Times as a Markdown table. A ratio is Spark's time over Iskra's. */
final class Table {
    private Table() {}

    /** {@code spark} is null where Iskra ran alone. Times count only if the results are equal. */
    record Row(String title, Timing iskra, @Nullable Timing spark) {
        Row {
            if (spark != null && !iskra.result().equals(spark.result())) {
                throw new IllegalStateException("The results of %s differ: Iskra gave %s and Spark gave %s."
                        .formatted(title, iskra.result(), spark.result()));
            }
        }
    }

    static String of(List<Row> rows) {
        StringBuilder table = new StringBuilder("""
                | Job | Iskra, best | Spark, best | Ratio | Iskra, first | Spark, first | Ratio |
                |---|--:|--:|--:|--:|--:|--:|
                """);
        for (Row row : rows) {
            table.append(
                    "| %s | %s | %s |\n".formatted(row.title(), cells(row, Timing::best), cells(row, Timing::first)));
        }
        if (rows.size() > 1 && rows.stream().allMatch(row -> row.spark() != null)) {
            table.append(String.format(
                    Locale.ROOT,
                    "| **geometric mean** | | | **%.2fx** | | | **%.2fx** |\n",
                    geometricMean(rows, Timing::best),
                    geometricMean(rows, Timing::first)));
        }
        return table.toString();
    }

    private static String cells(Row row, ToDoubleFunction<Timing> round) {
        double iskra = round.applyAsDouble(row.iskra());
        return row.spark() == null
                ? duration(iskra) + " | |"
                : String.format(
                        Locale.ROOT,
                        "%s | %s | %.2fx",
                        duration(iskra),
                        duration(round.applyAsDouble(row.spark())),
                        ratio(row, round));
    }

    static String duration(double seconds) {
        return seconds < 0.1
                ? String.format(Locale.ROOT, "%.1f ms", seconds * 1000)
                : String.format(Locale.ROOT, "%.2f s", seconds);
    }

    /** How many times as long each job took on the larger input. The rows are pairs: smaller, then larger. */
    static String growth(List<Row> rows) {
        StringBuilder table = new StringBuilder("| Ten times the input | Iskra takes | Spark takes |\n|---|--:|--:|\n");
        for (int i = 0; i < rows.size(); i += 2) {
            Row small = rows.get(i);
            Row large = rows.get(i + 1);
            table.append("| %s | %s | %s |\n"
                    .formatted(
                            large.title(), factor(small.iskra(), large.iskra()), factor(small.spark(), large.spark())));
        }
        return table.toString();
    }

    private static String factor(@Nullable Timing small, @Nullable Timing large) {
        return small == null || large == null ? "" : String.format(Locale.ROOT, "%.1fx", large.best() / small.best());
    }

    private static double ratio(Row row, ToDoubleFunction<Timing> round) {
        return round.applyAsDouble(requireNonNull(row.spark())) / round.applyAsDouble(row.iskra());
    }

    private static double geometricMean(List<Row> rows, ToDoubleFunction<Timing> round) {
        return Math.exp(rows.stream()
                .mapToDouble(row -> Math.log(ratio(row, round)))
                .average()
                .orElseThrow());
    }
}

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
                ? String.format(Locale.ROOT, "%.2f s | |", iskra)
                : String.format(
                        Locale.ROOT,
                        "%.2f s | %.2f s | %.2fx",
                        iskra,
                        round.applyAsDouble(row.spark()),
                        ratio(row, round));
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

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.failureOf;
import static dev.iskra.tests.jobs.Observe.mentions;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;

/** Records through other programs. */
public final class Pipes {
    private Pipes() {}

    public static Object eachPartitionHasAProcess(JavaSparkContext context) {
        JavaRDD<String> words = context.parallelize(Arrays.asList("a", null, "two\nlines", "", "b\rc"), 7);
        return List.of(
                partitions(words.pipe("cat")),
                words.pipe(" wc  -l ").collect(),
                words.pipe(List.of("tr", "a-z ", "A-Z_")).collect());
    }

    public static Object environmentAndEncoding(JavaSparkContext context) {
        JavaRDD<String> word = context.parallelize(List.of("\u00e9t\u00e9"), 1);
        return List.of(
                word.pipe(List.of("printenv", "SEASON"), Map.of("SEASON", "a b"))
                        .collect(),
                word.pipe("cat").collect(),
                word.pipe(List.of("wc", "-c"), Map.of(), false, 16, "ISO-8859-1")
                        .collect(),
                word.pipe(List.of("cat"), Map.of(), false, 16, "UTF-16").collect());
    }

    @Gives("[300000, [0, 1], [y, y, y]]")
    public static Object neitherSideBlocksTheOther(JavaSparkContext context) {
        JavaRDD<Integer> many = context.parallelize(range(300_000), 1);
        return List.of(
                many.pipe("cat").count(),
                many.pipe("cat").take(2),
                context.parallelize(range(1), 1).pipe("yes").take(3));
    }

    /** Output comes in pieces, which may end anywhere. */
    public static Object lineEndsAndLongLines(JavaSparkContext context) {
        List<String> lines = context.parallelize(range(20_000), 1)
                .map(n -> "\u20ac".repeat(n % 5_000 == 1 ? 70_000 : n % 3)
                        + List.of("", "\r", "\r\r", "\rx").get(n % 4))
                .pipe("cat")
                .collect();
        return List.of(
                lines.size(),
                lines.hashCode(),
                context.parallelize(range(1), 1)
                        .pipe(List.of("sh", "-c", "cat; printf 'a\\r'; sleep 0.1; printf '\\nb'"))
                        .collect());
    }

    public static Object commandLearnsItsInputFile(JavaSparkContext context, Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("in put.txt"), "a\n").toString();
        JavaRDD<String> lines = context.textFile(file, 1);
        return Stream.of(
                        lines,
                        lines.filter(line -> true),
                        lines.union(lines),
                        lines.repartition(1),
                        context.hadoopFile(file, TextInputFormat.class, LongWritable.class, Text.class, 1)
                                .map(String::valueOf))
                .map(rdd -> rdd.pipe(
                                List.of("sh", "-c", "cat > /dev/null; echo $mapreduce_map_input_file $map_input_file"))
                        .first()
                        .replace(folder.toString(), ""))
                .toList();
    }

    public static Object failures(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(2), 1);
        Exception status = failureOf(numbers.pipe(List.of("sh", "-c", "cat; exit 3"))::count);
        return List.of(
                status.getClass(),
                status.getCause().getClass(),
                mentions(status.getMessage(), "status 3", "sh -c"),
                failureOf(numbers.pipe("no-such-program")::count).getCause().getClass(),
                failureOf(numbers.map(n -> 1 / n).pipe("cat")::count).getCause().getClass());
    }

    @Gives("5")
    public static Object accumulatorsBeforeAPipeCount(JavaSparkContext context) {
        LongAccumulator seen = context.sc().longAccumulator();
        context.parallelize(range(5), 2)
                .map(n -> {
                    seen.add(1);
                    return n;
                })
                .pipe("cat")
                .count();
        return seen.value();
    }
}

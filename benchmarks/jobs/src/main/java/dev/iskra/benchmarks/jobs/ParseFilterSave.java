package dev.iskra.benchmarks.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;

/** Saves the dearer half of lines of {@code order,customer,date,product,cents}, in another form. */
public final class ParseFilterSave {
    private static final int MIN_CENTS = 25_000;

    private ParseFilterSave() {}

    public static void main(String[] args) {
        Rounds.runAndCheck("parse, filter, save", args, ParseFilterSave::run);
    }

    private static Callable<String> run(JavaSparkContext context, List<String> inputs) {
        Path output = Path.of("saved-" + System.nanoTime()).toAbsolutePath();
        context.textFile(inputs.get(0))
                .map(line -> Order.of(line.split(",", -1)))
                .filter(order -> order.cents >= MIN_CENTS)
                .map(order -> order.id + "\t" + order.product + "\t" + order.cents)
                .saveAsTextFile(output.toString());
        return () -> digestAndDelete(output);
    }

    private static String digestAndDelete(Path output) throws IOException {
        Digest digest = new Digest();
        try (Stream<Path> files = Files.list(output)) {
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().startsWith("part-")) {
                    try (Stream<String> lines = Files.lines(file)) {
                        lines.forEachOrdered(line -> digest.add(line.hashCode(), line.hashCode()));
                    }
                }
                Files.delete(file);
            }
        }
        Files.delete(output);
        return digest.toString();
    }
}

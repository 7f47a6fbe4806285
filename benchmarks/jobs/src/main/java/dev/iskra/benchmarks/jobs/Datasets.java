package dev.iskra.benchmarks.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Copies a text to a folder and to a dataset, in turns, and reads each back. Only Iskra has datasets. */
public final class Datasets {
    private Datasets() {}

    public static void main(String[] args) throws IOException {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("datasets"))) {
            for (int round = 0; round < Integer.parseInt(args[0]); round++) {
                copy(
                        context,
                        args[1],
                        Path.of("saved-" + System.nanoTime()).toAbsolutePath().toString(),
                        "a folder");
                copy(context, args[1], "catalog://" + context.sc().applicationId(), "a dataset");
            }
        }
    }

    private static void copy(JavaSparkContext context, String input, String output, String kind) throws IOException {
        Rounds.time("save to " + kind, 1, () -> {
            context.textFile(input).saveAsTextFile(output);
            return () -> "saved";
        });
        Rounds.time("read " + kind, 1, () -> {
            String digest = Digest.ofAnyOrder(context.textFile(output), String::hashCode);
            return () -> digest;
        });
        // A job cannot delete a version, but this one shares the machine with its files.
        for (String part : context.binaryFiles(output).keys().collect()) {
            Files.delete(Path.of(part.substring("file:".length())));
        }
    }
}

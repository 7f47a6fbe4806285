package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.names;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Saves more than the folder that is its argument can take, and prints each failure and what is left. */
public final class FullDisk {
    private FullDisk() {}

    public static void main(String[] args) throws IOException {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("full disk"))) {
            JavaRDD<Double> numbers = context.parallelize(List.of(1), 1)
                    .flatMap(seed -> new Random(seed).doubles(1_000_000).iterator());
            String output = args[0] + "/out";
            for (Observe.Attempt save : List.<Observe.Attempt>of(
                    () -> numbers.saveAsTextFile(output),
                    () -> numbers.saveAsTextFile(output, GzipCodec.class),
                    () -> numbers.saveAsObjectFile(output))) {
                System.out.println(
                        Observe.mentions(Observe.messageOf(save), "Cannot write part 0 of " + output, "File too large")
                                + " " + names(Path.of(args[0])));
            }
        }
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Prints its application's id, and runs a job of three tasks, one of six in two stages, and one that fails. */
public final class Recorded {
    private Recorded() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("recorded"))) {
            System.out.println(context.sc().applicationId());
            Executors.onEveryExecutor(context, Path.of(args[0]), n -> n);
            context.parallelize(range(8), 4).distinct(2).count();
            Observe.failureOf(
                    () -> context.parallelize(range(1), 1).map(n -> 1 / n).count());
        }
    }
}

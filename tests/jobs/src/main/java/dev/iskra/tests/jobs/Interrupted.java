package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/**
 * Stands still between two shuffles, so that a test can kill a process in mid-job, and then prints the count and sum of
 * its rows. In the folder that is its argument, a waiting task writes {@code waiting-PID} and goes on at {@code resume}.
 */
public final class Interrupted {
    private Interrupted() {}

    public static void main(String[] args) {
        String signals = args[0];
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("interrupted"))) {
            Map<Integer, Long> sums = context.parallelize(range(100_000), 9)
                    .mapToPair(n -> new Tuple2<>(n % 10_000, (long) n))
                    .reduceByKey(Long::sum)
                    .mapPartitionsToPair(pairs -> {
                        Files.writeString(
                                Path.of(
                                        signals,
                                        "waiting-" + ProcessHandle.current().pid()),
                                "");
                        Signals.await(Path.of(signals, "resume"));
                        return pairs;
                    })
                    .mapToPair(pair -> new Tuple2<>(pair._1() % 100, pair._2()))
                    .reduceByKey(Long::sum)
                    .collectAsMap();
            System.out.println(
                    sums.size() + " " + sums.values().stream().mapToLong(n -> n).sum());
        }
    }
}

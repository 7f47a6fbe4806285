package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Sorts lines by their first ten characters, as TeraSort does. */
public final class Sort {
    private static final int KEY_LENGTH = 10;

    private Sort() {}

    public static void main(String[] args) {
        Rounds.run("sort", args, Sort::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {
        JavaPairRDD<String, String> sorted = context.textFile(inputs.get(0))
                .mapToPair(line -> new Tuple2<>(line.substring(0, KEY_LENGTH), line.substring(KEY_LENGTH)))
                .sortByKey();
        // Only the keys have an order: Spark promises none among equal keys.
        return Digest.of(
                sorted,
                row -> Digest.mix(row._1().hashCode(), row._2().hashCode()),
                row -> row._1().hashCode());
    }
}

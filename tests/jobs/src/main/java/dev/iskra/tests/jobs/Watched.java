package dev.iskra.tests.jobs;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/**
 * Prints its application's id and runs jobs of each kind that history shows: with a shuffle, a cache and a retry; over that
 * shuffle again; and one that fails. Given a folder, it then runs two that stand still until they are killed or resumed.
 */
public final class Watched {
    private Watched() {}

    public static void main(String[] args) throws Exception {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("<b>watched</b>"))) {
            System.out.println(context.sc().applicationId());
            LongAccumulator seen = context.sc().longAccumulator("seen");
            context.setJobGroup("group", "Sums \"by\" key");
            context.setLocalProperty("own.password", "hush");
            JavaRDD<Integer> numbers = context.parallelize(Observe.range(600), 6)
                    .setName("numbers")
                    .cache();
            JavaPairRDD<Integer, Integer> sums = numbers.mapToPair(n -> {
                        seen.add(1);
                        return new Tuple2<>(n % 7, n);
                    })
                    .reduceByKey(Integer::sum, 3);
            sums.foreach(sum -> {
                if (TaskContext.getPartitionId() == 1 && TaskContext.get().attemptNumber() == 0) {
                    throw new IllegalStateException("only once");
                }
            });
            context.clearJobGroup();
            sums.map(sum -> "RESULT" + sum).collect();
            Observe.failureOf(() -> context.parallelize(List.of("x"), 1)
                    .map(Watched::parse)
                    .distinct(2)
                    .count());
            for (String folder : args) {
                for (int job = 0; job < 2; job++) {
                    try {
                        context.parallelize(List.of(0), 1).foreach(unused -> Signals.pause(folder, "standing"));
                    } catch (Exception e) {
                        System.out.println(e.getMessage());
                    }
                }
            }
        }
    }

    private static int parse(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("A bad row", e);
        }
    }
}

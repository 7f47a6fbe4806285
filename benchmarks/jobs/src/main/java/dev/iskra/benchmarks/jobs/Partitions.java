package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Sums lines of {@code order,customer,date,product,cents} by customer, in few and in many partitions. */
public final class Partitions {

    private Partitions() {}

    public static void main(String[] args) {
        for (int partitions : List.of(8, 2_000)) {
            Rounds.run(
                    "sum in " + partitions + " partitions",
                    args,
                    (context, inputs) -> run(context, inputs.get(0), partitions));
        }
    }

    private static String run(JavaSparkContext context, String orders, int partitions) {
        JavaPairRDD<Long, Long> sums = context.textFile(orders, partitions)
                .mapToPair(line -> {
                    String[] fields = line.split(",", -1);
                    return new Tuple2<>(Long.parseLong(fields[1]), Long.parseLong(fields[4]));
                })
                .reduceByKey(Long::sum, partitions);
        return Digest.ofAnyOrder(sums, sum -> Digest.mix(sum._1(), sum._2()));
    }
}

package dev.iskra.benchmarks.jobs;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Joins lines of {@code order,customer,date,product,cents} with a calendar of 1,000 days. */
public final class SmallJoin {

    private SmallJoin() {}

    public static void main(String[] args) {
        Rounds.run("join of small with large", args, SmallJoin::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {

        JavaPairRDD<String, Integer> weekdays = context.parallelizePairs(IntStream.range(19_000, 20_000)
                .mapToObj(LocalDate::ofEpochDay)
                .map(day -> new Tuple2<>(day.toString(), day.getDayOfWeek().getValue()))
                .toList());
        JavaPairRDD<String, Integer> sales = context.textFile(inputs.get(0)).mapToPair(line -> {
            String[] fields = line.split(",", -1);
            return new Tuple2<>(fields[2], Integer.parseInt(fields[4]));
        });
        return Digest.ofAnyOrder(
                sales.join(weekdays), row -> Digest.mix(row._2()._1(), row._2()._2()));
    }
}

package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Finds who ordered in which month, from lines of {@code order,customer,date,product,cents}. */
public final class DistinctTuples {

    private DistinctTuples() {}

    public static void main(String[] args) {
        Rounds.run("distinct tuples", args, DistinctTuples::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {

        JavaRDD<Tuple2<Long, String>> months = context.textFile(inputs.get(0)).map(line -> {
            String[] fields = line.split(",", -1);
            return new Tuple2<>(Long.parseLong(fields[1]), fields[2].substring(0, 7));
        });
        return Digest.ofAnyOrder(
                months.distinct(), month -> Digest.mix(month._1(), month._2().hashCode()));
    }
}

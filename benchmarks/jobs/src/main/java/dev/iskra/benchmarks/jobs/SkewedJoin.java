package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Joins orders with cities by the product's first word. A few words have most of the orders. */
public final class SkewedJoin {

    private SkewedJoin() {}

    public static void main(String[] args) {
        Rounds.run("skewed join", args, SkewedJoin::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {

        JavaPairRDD<String, Order> orders = context.textFile(inputs.get(0)).mapToPair(line -> {
            String[] fields = line.split(",", -1);
            Order order = Order.of(fields);
            return new Tuple2<>(fields[3].substring(0, fields[3].indexOf(' ')), order);
        });
        JavaPairRDD<String, Integer> cities = context.textFile(inputs.get(1))
                .mapToPair(line -> new Tuple2<>(line.substring(line.lastIndexOf(',') + 1), 1))
                .reduceByKey(Integer::sum);
        return Digest.ofAnyOrder(
                orders.join(cities),
                row -> Digest.mix(
                        Digest.mix(row._1().hashCode(), row._2()._1().id),
                        row._2()._2()));
    }
}

package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Joins lines of {@code order,customer,date,product,cents} with lines of {@code customer,name,city}. */
public final class Join {
    private Join() {}

    public static void main(String[] args) {
        Rounds.run("join", args, Join::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {
        JavaPairRDD<Long, Order> orders = context.textFile(inputs.get(0)).mapToPair(line -> {
            String[] fields = line.split(",", -1);
            Order order = Order.of(fields);
            return new Tuple2<>(Long.parseLong(fields[1]), order);
        });
        JavaPairRDD<Long, String> names = context.textFile(inputs.get(1)).mapToPair(line -> {
            String[] fields = line.split(",", -1);
            return new Tuple2<>(Long.parseLong(fields[0]), fields[1]);
        });
        return Digest.ofAnyOrder(orders.join(names), row -> {
            Order order = row._2()._1();
            long customer = Digest.mix(row._1(), row._2()._2().hashCode());
            return Digest.mix(Digest.mix(customer, order.id), Digest.mix(order.product.hashCode(), order.cents));
        });
    }
}

package dev.iskra.tests.jobs;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/**
 * Prints its application's id and runs jobs with the faults that the UI diagnoses: a join on a hot key, an RDD that is
 * computed twice, and a bad row.
 */
public final class Orders {
    private static final int DAYS = 24;
    private static final int ORDERS_A_DAY = 60_000;
    private static final int CUSTOMERS = 5_000;
    private static final int GUEST = 7;

    private Orders() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Daily orders"))) {
            System.out.println(context.sc().applicationId());
            LongAccumulator parsed = context.sc().longAccumulator("rows parsed");
            JavaPairRDD<Integer, String> regions = context.parallelize(Observe.range(CUSTOMERS), 4)
                    .mapToPair(customer -> new Tuple2<>(customer, "region " + customer % 12))
                    .setName("regions")
                    .cache();
            JavaRDD<String> rows = context.parallelize(Observe.range(DAYS), DAYS)
                    .flatMap(day -> IntStream.range(0, ORDERS_A_DAY)
                            .mapToObj(Orders::row)
                            .iterator());
            JavaPairRDD<Integer, Integer> orders = rows.mapToPair(row -> {
                        parsed.add(1);
                        return parse(row);
                    })
                    .setName("orders");

            context.setJobGroup("checks", "Count the orders");
            orders.count();
            context.setJobGroup("report", "Revenue by region");
            JavaPairRDD<String, Long> revenue = orders.join(regions, 16)
                    .mapToPair(order ->
                            new Tuple2<>(order._2()._2(), (long) order._2()._1()))
                    .reduceByKey(Long::sum, 4);
            revenue.collect();
            context.setJobDescription("Publish the revenue");
            revenue.saveAsTextFile(args[0]);
            context.setJobGroup("checks", "Check the refunds");
            Observe.failureOf(() -> context.parallelize(List.of("12,40", "31,n/a"), 2)
                    .mapToPair(Orders::parse)
                    .count());
        }
    }

    /** Most orders are a guest's. */
    private static String row(int order) {
        return (order % 5 < 3 ? GUEST : order / 5 % CUSTOMERS) + "," + order % 90;
    }

    private static Tuple2<Integer, Integer> parse(String row) {
        String[] fields = row.split(",", 2);
        return new Tuple2<>(Integer.parseInt(fields[0]), Integer.parseInt(fields[1]));
    }
}

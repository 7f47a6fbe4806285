package dev.iskra.benchmarks.jobs;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

/** Finds the 100 dearest orders in lines of {@code order,customer,date,product,cents}. */
public final class TopN {

    private TopN() {}

    public static void main(String[] args) {
        Rounds.run("top 100", args, TopN::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {

        List<Order> dearest = context.textFile(inputs.get(0))
                .map(line -> Order.of(line.split(",", -1)))
                .top(100, (Comparator<Order> & Serializable)
                        (a, b) -> a.cents == b.cents ? Long.compare(a.id, b.id) : Integer.compare(a.cents, b.cents));
        return Integer.toHexString(
                dearest.stream().map(order -> order.id).toList().hashCode());
    }
}

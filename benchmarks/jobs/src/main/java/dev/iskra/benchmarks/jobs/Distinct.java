package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Finds who visited which page, from lines of {@code time,user,page,status}. Most such pairs occur once. */
public final class Distinct {
    private Distinct() {}

    public static void main(String[] args) {
        Rounds.run("distinct", args, Distinct::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {
        JavaRDD<String> visits = context.textFile(inputs.get(0))
                .map(line -> line.substring(line.indexOf(',') + 1, line.lastIndexOf(',')));
        return Digest.ofAnyOrder(visits.distinct(), String::hashCode);
    }
}

package dev.iskra.benchmarks.jobs;

import java.util.List;
import java.util.Locale;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Light maps and filters with no shuffle, over lines of {@code time,user,page,status}. */
public final class Chain {

    private Chain() {}

    public static void main(String[] args) {
        Rounds.run("map and filter chain", args, Chain::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {

        JavaRDD<Integer> hashes = context.textFile(inputs.get(0))
                .filter(line -> line.endsWith(",200"))
                .map(line -> line.substring(line.indexOf('/'), line.lastIndexOf(',')))
                .filter(page -> page.length() > 12)
                .map(page -> page.toUpperCase(Locale.ROOT))
                .map(String::hashCode)
                .filter(hash -> hash % 3 != 0);
        return Digest.ofAnyOrder(hashes, hash -> hash);
    }
}

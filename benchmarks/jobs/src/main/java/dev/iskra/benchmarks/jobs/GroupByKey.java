package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Gathers the pages that each user visited, from lines of {@code time,user,page,status}. */
public final class GroupByKey {
    private GroupByKey() {}

    public static void main(String[] args) {
        Rounds.run("groupByKey", args, GroupByKey::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {
        JavaPairRDD<String, Iterable<String>> pagesByUser = context.textFile(inputs.get(0))
                .mapToPair(line -> {
                    String[] fields = line.split(",", -1);
                    return new Tuple2<>(fields[1], fields[2]);
                })
                .groupByKey();
        return Digest.ofAnyOrder(pagesByUser, user -> {
            long pages = 0;
            for (String page : user._2()) {
                pages += page.hashCode();
            }
            return Digest.mix(user._1().hashCode(), pages);
        });
    }
}

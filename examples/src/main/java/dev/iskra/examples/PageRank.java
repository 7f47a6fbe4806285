package dev.iskra.examples;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Ranks the pages of a file that has a link on each line, as two names with white space between. */
public final class PageRank {
    private static final double DAMPING = 0.85;
    private static final int TOP = 10;

    private PageRank() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            System.err.println("Usage: PageRank LINKS ITERATIONS");
            System.exit(2);
        }

        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("PageRank"))) {
            JavaPairRDD<String, String> edges = context.textFile(args[0])
                    .filter(line -> !line.isBlank())
                    .mapToPair(PageRank::link)
                    .distinct();
            // A page that links nowhere has an empty group.
            JavaPairRDD<String, Iterable<String>> links = edges.cogroup(edges.mapToPair(Tuple2::swap))
                    .mapValues(Tuple2::_1)
                    .cache();
            long pages = links.count();

            JavaPairRDD<String, Double> ranks = links.mapValues(targets -> 1.0 / pages);
            for (int round = Integer.parseInt(args[1]); round > 0; round--) {
                JavaPairRDD<String, Double> received = links.join(ranks)
                        .flatMapToPair(page -> shares(
                                        page._1(), page._2()._1(), page._2()._2())
                                .iterator())
                        .reduceByKey(Double::sum)
                        .cache();
                // What damping and the pages without links have taken is spread over all.
                double rest = (1 - DAMPING * received.values().fold(0.0, Double::sum)) / pages;
                ranks = received.mapValues(sum -> DAMPING * sum + rest);
            }
            for (Tuple2<Double, String> page :
                    ranks.mapToPair(Tuple2::swap).sortByKey(false).take(TOP)) {
                System.out.printf(Locale.ROOT, "%.4f\t%s%n", page._1(), page._2());
            }
        }
    }

    private static Tuple2<String, String> link(String line) {
        String[] names = line.strip().split("\\s+", -1);
        if (names.length != 2) {
            throw new IllegalArgumentException("A link needs two names: " + line);
        }
        return new Tuple2<>(names[0], names[1]);
    }

    /** The page gives itself nothing, which keeps it ranked if no other links to it. */
    private static List<Tuple2<String, Double>> shares(String page, Iterable<String> targets, double rank) {
        List<String> names = new ArrayList<>();
        targets.forEach(names::add);
        List<Tuple2<String, Double>> shares = new ArrayList<>(List.of(new Tuple2<>(page, 0.0)));
        for (String name : names) {
            shares.add(new Tuple2<>(name, rank / names.size()));
        }
        return shares;
    }
}

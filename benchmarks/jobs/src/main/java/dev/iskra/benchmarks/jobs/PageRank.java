package dev.iskra.benchmarks.jobs;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Ranks the pages of lines of {@code page target}. Ranks are in fixed point, so that any order gives the same sums. */
public final class PageRank {
    static final int ITERATIONS = 5;
    static final long ONE = 1_000_000_000;

    private PageRank() {}

    public static void main(String[] args) {
        Rounds.run("PageRank", args, PageRank::run);
    }

    static long damped(long sum) {
        return (15 * ONE + 85 * sum) / 100;
    }

    private static String run(JavaSparkContext context, List<String> inputs) {
        JavaPairRDD<Long, Iterable<Long>> links = context.textFile(inputs.get(0))
                .mapToPair(line -> {
                    String[] fields = line.split(" ", -1);
                    return new Tuple2<>(Long.parseLong(fields[0]), Long.parseLong(fields[1]));
                })
                .distinct()
                .groupByKey()
                .cache();
        JavaPairRDD<Long, Long> ranks = links.mapValues(targets -> ONE);
        for (int i = 0; i < ITERATIONS; i++) {
            ranks = links.join(ranks)
                    .values()
                    .flatMapToPair(page -> {
                        Collection<Long> targets = (Collection<Long>) page._1();
                        Long share = page._2() / targets.size();
                        List<Tuple2<Long, Long>> shares = new ArrayList<>(targets.size());
                        for (Long target : targets) {
                            shares.add(new Tuple2<>(target, share));
                        }
                        return shares.iterator();
                    })
                    .reduceByKey(Long::sum)
                    .mapValues(PageRank::damped);
        }
        String digest = Digest.ofAnyOrder(ranks, page -> Digest.mix(page._1(), page._2()));
        links.unpersist();
        return digest;
    }
}

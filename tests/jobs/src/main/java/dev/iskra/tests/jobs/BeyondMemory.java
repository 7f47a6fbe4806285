package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Shuffles 300 MB, for a JVM with much less. */
public final class BeyondMemory {
    private static final int PARTITIONS = 60;
    private static final int ROWS = 5000;

    private BeyondMemory() {}

    @Gives("[1000, 300000]")
    public static Object groupByKey(JavaSparkContext context) {
        List<Integer> intact = rows(context)
                .mapToPair(row -> new Tuple2<>(row._1() % 1000, row))
                .groupByKey()
                .map(group -> {
                    Counter count = new Counter(0);
                    group._2().forEach(row -> count.value += row._2().equals(text(row._1())) ? 1 : 0);
                    return count.value;
                })
                .collect();
        return List.of(intact.size(), intact.stream().mapToInt(n -> n).sum());
    }

    @Gives("true")
    public static Object sortByKey(JavaSparkContext context) {
        return rows(context)
                .sortByKey()
                .filter(row -> row._2().equals(text(row._1())))
                .keys()
                .collect()
                .equals(range(PARTITIONS * ROWS));
    }

    @Gives("[300000, 300000]")
    public static Object cache(JavaSparkContext context) {
        JavaPairRDD<Integer, String> cached = rows(context).cache();
        return List.of(
                cached.count(),
                cached.filter(row -> row._2().equals(text(row._1()))).count());
    }

    private static JavaPairRDD<Integer, String> rows(JavaSparkContext context) {
        return context.parallelize(range(PARTITIONS), PARTITIONS)
                .flatMapToPair(part -> IntStream.range(0, ROWS)
                        .map(row -> row * PARTITIONS + part)
                        .mapToObj(key -> new Tuple2<>(key, text(key)))
                        .iterator());
    }

    private static String text(int key) {
        return HexFormat.of().toHexDigits(key).repeat(125);
    }
}

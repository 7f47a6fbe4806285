package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Works on 300 MB, often in one task, in a JVM with much less. */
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

    @Gives("30")
    public static Object cacheOfLargeRecords(JavaSparkContext context) {
        return context.parallelize(range(30), 1)
                .map(n -> new byte[12 << 20])
                .cache()
                .count();
    }

    @Gives("true")
    public static Object sortOfOnePartition(JavaSparkContext context) {
        return rows(context)
                .sortByKey(true, 1)
                .filter(row -> row._2().equals(text(row._1())))
                .keys()
                .collect()
                .equals(range(PARTITIONS * ROWS));
    }

    @Gives("[300000, 300000]")
    public static Object oneKey(JavaSparkContext context) {
        return rows(context)
                .mapToPair(row -> new Tuple2<>("all", row))
                .groupByKey(1)
                .map(group -> {
                    Counter intact = new Counter(0);
                    group._2().forEach(row -> intact.value += row._2().equals(text(row._1())) ? 1 : 0);
                    return List.of(((Collection<?>) group._2()).size(), intact.value);
                })
                .first();
    }

    @Gives("[300000, 300000, 300000, 300000]")
    public static Object oneKeyInACacheOfBytes(JavaSparkContext context) {
        JavaRDD<Iterable<String>> groups = rows(context)
                .mapToPair(row -> new Tuple2<>("all", row._2()))
                .groupByKey(1)
                .values();
        List<Long> counts = new ArrayList<>();
        for (StorageLevel level : List.of(StorageLevel.DISK_ONLY(), StorageLevel.MEMORY_ONLY_SER())) {
            JavaRDD<Iterable<String>> cached = groups.map(group -> group).persist(level);
            counts.add(cached.flatMap(Iterable::iterator).count());
            counts.add(cached.flatMap(Iterable::iterator).count());
            cached.unpersist();
        }
        return counts;
    }

    @Gives("300000")
    public static Object joinOfOnePartition(JavaSparkContext context) {
        return rows(context)
                .join(rows(context), 1)
                .filter(row -> row._2()._1().equals(text(row._1()))
                        && row._2()._2().equals(row._2()._1()))
                .count();
    }

    @Gives("300000")
    public static Object distinctOfOnePartition(JavaSparkContext context) {
        return rows(context).values().coalesce(1).distinct(1).count();
    }

    @Gives("[300000]")
    public static Object valuesThatGrow(JavaSparkContext context) {
        return rows(context)
                .coalesce(1)
                .mapToPair(row -> new Tuple2<>(row._1() % 100, row._2()))
                .aggregateByKey(
                        new ArrayList<String>(),
                        1,
                        (list, text) -> {
                            list.add(text);
                            return list;
                        },
                        (list, more) -> {
                            list.addAll(more);
                            return list;
                        })
                .mapToPair(group -> new Tuple2<>(0, group._2().size()))
                .reduceByKey(Integer::sum)
                .values()
                .collect();
    }

    @Gives("[300000, 300000, 300000]")
    public static Object cacheOnDisk(JavaSparkContext context) {
        LongAccumulator computed = context.sc().longAccumulator();
        JavaPairRDD<Integer, String> cached = rows(context)
                .coalesce(1)
                .filter(row -> {
                    computed.add(1);
                    return true;
                })
                .persist(StorageLevel.MEMORY_AND_DISK());
        return List.of(
                cached.count(),
                cached.filter(row -> row._2().equals(text(row._1()))).count(),
                computed.value());
    }

    @Gives("[named, 300000]")
    public static Object aRunawayCollectIsStopped(JavaSparkContext context) {
        return List.of(
                Observe.mentions(Observe.messageOf(() -> rows(context).collect()), "RESULT_TOO_LARGE"),
                rows(context).count());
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

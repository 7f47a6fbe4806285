package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Keyed.layout;
import static dev.iskra.tests.jobs.Keyed.pairs;
import static dev.iskra.tests.jobs.Observe.isUnsupported;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** The operators and actions that compare records. */
public final class Orderings {
    private Orderings() {}

    public static Object sortBy(JavaSparkContext context) {
        JavaRDD<Integer> numbers = scattered(context);
        return List.of(
                numbers.sortBy(n -> n, true, 3).collect(),
                numbers.sortBy(n -> "n" + n, false, 2).collect(),
                context.parallelize(range(9), 1).sortBy(n -> n % 3, false, 1).collect(),
                layout(numbers.sortBy(n -> n, true, 3)),
                context.<Integer>emptyRDD().sortBy(n -> n, true, 3).collect());
    }

    public static Object rangePartitionerPlacesAsTheSortDid(JavaSparkContext context) {
        JavaPairRDD<Integer, Integer> ordered = scattered(context).keyBy(n -> n).sortByKey(false, 3);
        Partitioner ranges = ordered.partitioner().get();
        JavaPairRDD<Integer, Integer> again = scattered(context).keyBy(n -> n).partitionBy(ranges);
        return List.of(
                ranges.getClass().getName(),
                Observe.partitionSets(again).equals(Observe.partitionSets(ordered)),
                ranges.getPartition(-100),
                ranges.getPartition(100),
                layout(ordered.join(again)),
                ordered.lookup(7));
    }

    public static Object repartitionAndSortWithinPartitions(JavaSparkContext context) {
        JavaPairRDD<Integer, Integer> pairs = scattered(context).keyBy(n -> n - 6);
        JavaPairRDD<Integer, Integer> hashed = pairs.partitionBy(new HashPartitioner(3));
        return List.of(
                partitions(pairs.repartitionAndSortWithinPartitions(new HashPartitioner(3))),
                partitions(pairs.repartitionAndSortWithinPartitions(new Keyed.ByParity(), Comparator.reverseOrder())),
                partitions(hashed.repartitionAndSortWithinPartitions(new HashPartitioner(3))),
                layout(pairs.repartitionAndSortWithinPartitions(new Keyed.ByParity())));
    }

    public static Object filterByRange(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = pairs(context, 9, 9, 3);
        return List.of(
                partitions(pairs.filterByRange("k2", "k4")),
                pairs.filterByRange("k4", "k2").collect(),
                pairs.filterByRange(Comparator.reverseOrder(), "k4", "k2").collect(),
                pairs.sortByKey().filterByRange("k2", "k4").collect(),
                pairs.sortByKey(false).filterByRange("k2", "k7").collect());
    }

    public static Object topAndTakeOrdered(JavaSparkContext context) {
        JavaRDD<Integer> numbers = scattered(context).map(n -> n / 2);
        return List.of(
                numbers.top(3),
                numbers.top(3, Comparator.reverseOrder()),
                numbers.top(100),
                numbers.top(0),
                numbers.takeOrdered(3),
                numbers.takeOrdered(3, Comparator.reverseOrder()),
                context.parallelize(List.of(1), 4).takeOrdered(2),
                context.<Integer>emptyRDD().top(2),
                context.parallelize(Arrays.asList(2, null, 1), 2)
                        .takeOrdered(2, Comparator.nullsFirst(Comparator.naturalOrder())),
                context.parallelize(List.of(0.0, Double.NaN, -0.0, 1.0), 2).top(4));
    }

    public static Object minAndMax(JavaSparkContext context) {
        JavaRDD<String> ties = context.parallelize(List.of("a", "bb", "c", "dd"), 1);
        return List.of(
                scattered(context).min(Comparator.naturalOrder()),
                scattered(context).max(Comparator.naturalOrder()),
                ties.min(new ByLength()),
                ties.max(new ByLength()),
                isUnsupported(() -> context.parallelize(range(0), 2).min(Comparator.naturalOrder())),
                isUnsupported(() -> context.<Integer>emptyRDD().max(Comparator.naturalOrder())));
    }

    public static Object recordsThatDoNotCompare(JavaSparkContext context) {
        JavaRDD<Counter> counters = context.parallelize(range(4), 1).map(Counter::new);
        return sorted(List.of(
                thrown(() -> counters.top(2)),
                thrown(() -> counters.sortBy(counter -> counter, true, 1).count())));
    }

    private static JavaRDD<Integer> scattered(JavaSparkContext context) {
        return context.parallelize(range(13), 4).map(n -> n * 5 % 13);
    }

    private record ByLength() implements Comparator<String>, Serializable {
        @Override
        public int compare(String left, String right) {
            return Integer.compare(left.length(), right.length());
        }
    }

    public static Object topOfStreaks(JavaSparkContext context) {
        Random random = new Random(5);
        List<Integer> walk = new ArrayList<>(List.of(0));
        while (walk.size() < 3000) {
            int step = random.nextInt(5) - 2;
            for (int left = random.nextInt(40); left > 0; left--) {
                walk.add(walk.get(walk.size() - 1) + step);
            }
        }
        JavaRDD<Integer> numbers = context.parallelize(walk, 3);
        return Stream.of(1, 2, 7, 30)
                .map(count -> List.of(
                        numbers.top(count),
                        numbers.takeOrdered(count),
                        context.parallelize(Observe.range(99), 1).top(count)))
                .toList();
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.partitionSets;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;
import scala.Tuple3;

/** The operators that go by key: their rows, partition counts and placement. */
public final class Shuffles {
    private Shuffles() {}

    public static Object reduceByKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = pairs(context, 40, 7, 4);
        return List.of(
                partitionSets(pairs.reduceByKey(Integer::sum)),
                partitionSets(pairs.reduceByKey(Integer::sum, 3)),
                partitionSets(pairs.reduceByKey(new HashPartitioner(9), Integer::sum)),
                partitionSets(pairs.reduceByKey(new ByLastCharacter(), Integer::sum)));
    }

    public static Object groupByKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = pairs(context, 20, 7, 4);
        return List.of(
                partitionSets(pairs.groupByKey().mapValues(Observe::sorted)),
                partitionSets(pairs.groupByKey(2).mapValues(Observe::sorted)),
                partitionSets(pairs.groupByKey(new ByLastCharacter()).mapValues(Observe::sorted)));
    }

    public static Object join(JavaSparkContext context) {
        JavaPairRDD<String, Integer> left = pairs(context, 9, 6, 2);
        JavaPairRDD<String, Integer> right = pairs(context, 7, 4, 5);
        return List.of(
                partitionSets(left.join(right)),
                partitionSets(right.join(left, 3)),
                partitionSets(left.join(right, new ByLastCharacter())),
                partitionSets(left.join(left)),
                partitionSets(left.reduceByKey(Integer::sum, 3).join(right.reduceByKey(Integer::sum, 3))),
                partitionSets(left.reduceByKey(Integer::sum, 3).join(right)),
                partitionSets(left.join(pairs(context, 0, 1, 2))));
    }

    public static Object distinct(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(30), 4).map(n -> n % 11 - 5);
        JavaPairRDD<String, Integer> pairs = pairs(context, 20, 3, 2).mapValues(n -> n % 2);
        return List.of(
                partitionSets(numbers.distinct()),
                partitionSets(numbers.distinct(3)),
                partitionSets(pairs.distinct()),
                partitionSets(pairs.distinct(5)));
    }

    public static Object distinctOfPartitionedPairs(JavaSparkContext context) {
        return partitionSets(
                pairs(context, 20, 7, 2).reduceByKey(Integer::sum, 3).distinct());
    }

    public static Object hashPlacement(JavaSparkContext context) {
        List<Object> keys = Arrays.asList(
                null,
                -7,
                Integer.MIN_VALUE,
                1L << 40,
                -3L,
                "",
                "polygenelubricants",
                "żółć",
                2.5,
                1.5f,
                'c',
                true,
                (short) 300,
                (byte) -2,
                new BigDecimal("1.50"),
                BigInteger.TEN,
                new Tuple2<>("a", 1),
                new Tuple2<>(-1L, new Tuple2<>(2.0, null)),
                new Tuple3<>(1, "b", 3L),
                List.of(1, 2),
                new Point(3, 4));
        HashPartitioner partitioner = new HashPartitioner(7);
        return List.of(
                partitionSets(context.parallelize(keys, 2)
                        .mapToPair(key -> new Tuple2<>(key, 1))
                        .reduceByKey(Integer::sum, 7)),
                keys.stream().map(partitioner::getPartition).toList());
    }

    public static Object defaultPartitioners(JavaSparkContext context) {
        JavaPairRDD<String, Integer> wide = pairs(context, 5, 5, 40);
        List<Integer> counts = new ArrayList<>();
        for (int partitions : new int[] {2, 4, 5, 39, 50}) {
            JavaPairRDD<String, Integer> placed = wide.reduceByKey(Integer::sum, partitions);
            counts.add(placed.join(wide).getNumPartitions());
            counts.add(wide.join(placed.mapValues(n -> n)).getNumPartitions());
            counts.add(placed.filter(pair -> true).join(wide).getNumPartitions());
            counts.add(placed.mapToPair(pair -> pair).join(wide).getNumPartitions());
            counts.add(placed.mapPartitionsToPair(records -> records, true)
                    .join(wide)
                    .getNumPartitions());
            counts.add(placed.join(wide.groupByKey(6)).getNumPartitions());
        }
        return counts;
    }

    public static Object sortByKeyPartitionsOfTinyInputs(JavaSparkContext context) {
        List<Object> seen = new ArrayList<>();
        for (int size : new int[] {0, 1, 2, 3, 5, 16}) {
            JavaPairRDD<Integer, Integer> pairs =
                    context.parallelize(range(size), 3).mapToPair(n -> new Tuple2<>(n * 7 % 17, n));
            seen.add(partitions(pairs.sortByKey()));
            seen.add(partitions(pairs.sortByKey(false, 4)));
        }
        return seen;
    }

    public static Object sortByKeyPartitionsOfRepeatedKeys(JavaSparkContext context) {
        return List.of(
                partitions(pairs(context, 12, 1, 3).sortByKey().keys()),
                partitions(pairs(context, 12, 2, 3).sortByKey(true, 5).keys()),
                partitions(pairs(context, 20, 6, 2).sortByKey(false, 3).keys()));
    }

    public static Object sortByComparator(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs =
                context.parallelize(List.of("b", "D", "a", "C", "e"), 2).mapToPair(key -> new Tuple2<>(key, 0));
        return List.of(
                partitions(pairs.sortByKey(String.CASE_INSENSITIVE_ORDER).keys()),
                partitions(pairs.sortByKey(String.CASE_INSENSITIVE_ORDER, false).keys()),
                partitions(
                        pairs.sortByKey(String.CASE_INSENSITIVE_ORDER, true, 1).keys()));
    }

    public static Object sortOrders(JavaSparkContext context) {
        return Stream.<List<Object>>of(
                        List.of(
                                "\uffff",
                                "\ud83d\ude00",
                                "\ud800",
                                "é",
                                "",
                                "a\0",
                                "a",
                                "abcdefgh2",
                                "abcdefgh10",
                                "Z"),
                        List.of(Long.MAX_VALUE, -1L, 0L, Long.MIN_VALUE, 1L << 32),
                        List.of(Double.NaN, 0.0, -0.0, Double.NEGATIVE_INFINITY, -1.5, Double.MIN_VALUE),
                        List.of(new BigDecimal("10"), new BigDecimal("-2.5"), new BigDecimal("9.99")))
                .map(keys -> context.parallelize(keys, 2)
                        .mapToPair(key -> new Tuple2<>(key, 0))
                        .sortByKey()
                        .keys()
                        .collect())
                .toList();
    }

    public static Object keysWithoutAnOrder(JavaSparkContext context) {
        return thrown(() -> context.parallelize(range(4), 1)
                .mapToPair(n -> new Tuple2<>(new Point(n, n), n))
                .sortByKey()
                .collect());
    }

    public static Object stepsAfterASort(JavaSparkContext context) {
        JavaPairRDD<String, Integer> ordered = pairs(context, 12, 6, 3).sortByKey();
        return List.of(
                partitionSets(ordered.reduceByKey(Integer::sum)), partitionSets(ordered.join(pairs(context, 8, 8, 2))));
    }

    @Gives(
            "[[(a,1), (null,2)], [(a,[null]), (null,[1, null])], [(a,(null,null)), (null,(1,1)), (null,(1,null)), (null,(null,1)), (null,(null,null))], [a, null]]")
    public static Object nullKeysAndValues(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = context.parallelizePairs(
                List.of(new Tuple2<>(null, 1), new Tuple2<>("a", null), new Tuple2<>(null, null)), 3);
        return List.of(
                sorted(pairs.mapValues(value -> 1).reduceByKey(Integer::sum).collect()),
                sorted(pairs.groupByKey().mapValues(Observe::sorted).collect()),
                sorted(pairs.join(pairs).collect()),
                sorted(pairs.keys().distinct().collect()));
    }

    @Gives("[(Aa,2), (BB,1)]")
    public static Object keysWithOneHashStayApart(JavaSparkContext context) {
        return sorted(context.parallelize(List.of("Aa", "BB", "Aa"), 2)
                .mapToPair(key -> new Tuple2<>(key, 1))
                .reduceByKey(Integer::sum)
                .collect());
    }

    @Gives("[(0,20), (1,25)]")
    public static Object reducingFunctionMayMutate(JavaSparkContext context) {
        return sorted(context.parallelize(range(10), 3)
                .mapToPair(n -> new Tuple2<>(n % 2, new Counter(n)))
                .reduceByKey(Counter::add)
                .collect());
    }

    @Gives("[[[0, 1, 2][0, 1, 2]3], [0, 1, 2], [0, 1, 2]]")
    public static Object groupsAreOrdinaryValues(JavaSparkContext context) {
        JavaRDD<Iterable<Integer>> groups =
                pairs(context, 3, 1, 2).groupByKey().cache().values();
        Iterable<Integer> collected = groups.collect().get(0);
        Broadcast<Iterable<Integer>> shared = context.broadcast(collected);
        return List.of(
                groups.map(group -> sorted(group).toString() + sorted(group) + ((Collection<?>) group).size())
                        .collect(),
                sorted(collected),
                groups.map(group -> sorted(shared.value())).first());
    }

    public static Object manyRecordsThroughEveryOperator(JavaSparkContext context) {
        JavaPairRDD<String, Long> pairs = context.parallelize(range(6), 6)
                .flatMapToPair(seed -> new Random(seed)
                        .longs(15_000, 0, 50_000)
                        .mapToObj(n -> new Tuple2<>("key-" + n * n % 30_011, n))
                        .iterator());
        List<Tuple2<String, String>> rows = pairs.reduceByKey(Long::sum)
                .join(pairs.distinct().groupByKey(4))
                .mapValues(both -> both._1() + "/" + sorted(both._2()))
                .sortByKey(false)
                .collect();
        return List.of(rows.size(), rows.subList(0, 3), rows.toString().hashCode());
    }

    private static JavaPairRDD<String, Integer> pairs(JavaSparkContext context, int size, int keys, int slices) {
        return context.parallelize(range(size), slices).mapToPair(n -> new Tuple2<>("k" + n % keys, n));
    }

    private record Point(int x, int y) implements Serializable {}

    private static final class ByLastCharacter extends Partitioner {
        private static final long serialVersionUID = 1;

        @Override
        public int numPartitions() {
            return 2;
        }

        @Override
        public int getPartition(Object key) {
            return key.toString().matches(".*[0-2]") ? 1 : 0;
        }
    }
}

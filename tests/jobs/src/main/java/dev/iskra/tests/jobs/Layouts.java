package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Keyed.layout;
import static dev.iskra.tests.jobs.Keyed.pairs;
import static dev.iskra.tests.jobs.Keyed.placed;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** The operators that arrange partitions: which rows each partition gets, and which partitioner survives. */
public final class Layouts {
    private Layouts() {}

    public static Object glom(JavaSparkContext context) {
        return List.of(
                context.parallelize(Arrays.asList(1, null, 3), 5).glom().collect(),
                context.emptyRDD().glom().collect());
    }

    public static Object mapPartitionsWithIndex(JavaSparkContext context) {
        JavaPairRDD<String, Integer> hashed = pairs(context, 4, 4, 2).partitionBy(new HashPartitioner(3));
        return List.of(
                context.parallelize(range(2), 4)
                        .mapPartitionsWithIndex(
                                (index, rows) ->
                                        List.of(index + ":" + rows.hasNext()).iterator(),
                                false)
                        .collect(),
                layout(hashed.mapPartitionsWithIndex((index, rows) -> rows, true)),
                layout(hashed.mapPartitionsWithIndex((index, rows) -> rows, false)));
    }

    @Gives("[[0, 1, 0, 1, 2], [0, 1, 2, 3]]")
    public static Object partitionIndexIsTheParentsOwn(JavaSparkContext context) {
        return List.of(
                indexes(context, 2).union(indexes(context, 3)).collect(),
                indexes(context, 4).coalesce(2).collect());
    }

    public static Object coalesce(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(14), 7);
        return List.of(
                partitions(numbers.coalesce(1)),
                partitions(numbers.coalesce(3)),
                partitions(numbers.coalesce(5, false)),
                partitions(numbers.coalesce(20)),
                partitions(context.emptyRDD().coalesce(2)),
                placed(pairs(context, 6, 3, 4).coalesce(2)),
                thrown(() -> numbers.coalesce(0)));
    }

    public static Object repartition(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(20), 3);
        return List.of(
                placed(numbers.repartition(1)),
                placed(numbers.repartition(4)),
                placed(numbers.coalesce(7, true)),
                placed(Keyed.withNulls(context).repartition(3)),
                placed(context.parallelize(Arrays.asList(null, 1, null), 1).repartition(2)),
                placed(context.emptyRDD().repartition(2)),
                thrown(() -> numbers.repartition(0)));
    }

    @SuppressWarnings("unchecked")
    public static Object union(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(3), 2);
        JavaRDD<Integer> none = context.emptyRDD();
        return List.of(
                partitions(numbers.union(numbers.map(n -> -n))),
                partitions(context.union(numbers, none, context.parallelize(range(1), 2), numbers)),
                placed(none.union(none)),
                placed(context.union(pairs(context, 2, 2, 1), pairs(context, 3, 2, 2))),
                placed(numbers.union(numbers).distinct()));
    }

    @SuppressWarnings("unchecked")
    public static Object unionOfPartitionedPairs(JavaSparkContext context) {
        JavaPairRDD<String, Integer> left = pairs(context, 5, 5, 2).partitionBy(new HashPartitioner(3));
        JavaPairRDD<String, Integer> right = pairs(context, 4, 2, 1).partitionBy(new HashPartitioner(3));
        return List.of(
                placed(left.union(right)),
                placed(left.union(right).reduceByKey(Integer::sum)),
                placed(left.union(right.partitionBy(new HashPartitioner(2)))),
                layout(left.union(pairs(context, 1, 1, 3))),
                layout(context.union(left, right, left)),
                layout(left.union(JavaPairRDD.fromJavaRDD(context.emptyRDD()))));
    }

    public static Object cartesian(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(4), 2);
        return List.of(
                partitions(numbers.cartesian(context.parallelize(Arrays.asList("a", null, "c", "d"), 3))),
                partitions(numbers.cartesian(numbers)),
                placed(numbers.cartesian(context.emptyRDD())),
                placed(numbers.distinct(2).cartesian(numbers.distinct(3))));
    }

    public static Object zip(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(5), 2);
        return List.of(
                partitions(numbers.zip(numbers.map(n -> n == 2 ? null : "n" + n))),
                thrown(() -> numbers.zip(context.parallelize(range(5), 3)).count()),
                thrown(() -> numbers.zip(numbers.filter(n -> n < 4)).count()),
                thrown(() -> numbers.filter(n -> n < 4).zip(numbers).count()));
    }

    public static Object zipPartitions(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(7), 3);
        return List.of(
                partitions(numbers.zipPartitions(
                        context.parallelize(List.of("a", "b"), 3),
                        (left, right) -> List.of(left.next() + (right.hasNext() ? right.next() : "-"))
                                .iterator())),
                thrown(() -> numbers.zipPartitions(numbers.coalesce(2), (left, right) -> left)
                        .count()));
    }

    public static Object ids(JavaSparkContext context) {
        JavaRDD<Integer> uneven =
                context.parallelize(range(12), 4).filter(n -> n < 2 || n > 6).map(n -> n == 8 ? null : n);
        return List.of(
                partitions(uneven.zipWithIndex()),
                partitions(uneven.zipWithUniqueId()),
                uneven.coalesce(1).zipWithIndex().collect(),
                uneven.zipWithIndex().union(uneven.zipWithUniqueId()).values().collect(),
                context.emptyRDD().zipWithIndex().collect(),
                context.emptyRDD().zipWithUniqueId().collect());
    }

    public static Object partitionBy(JavaSparkContext context) {
        JavaPairRDD<String, Integer> hashed = pairs(context, 8, 5, 2).partitionBy(new HashPartitioner(3));
        return List.of(
                placed(hashed),
                placed(hashed.partitionBy(new Keyed.ByParity())),
                placed(Keyed.withNulls(context).partitionBy(new HashPartitioner(4))),
                hashed.partitionBy(new HashPartitioner(3)).id() == hashed.id(),
                hashed.partitioner().get().equals(new HashPartitioner(3)));
    }

    public static Object partitionersPropagate(JavaSparkContext context) {
        JavaPairRDD<String, Integer> hashed = pairs(context, 8, 5, 2).partitionBy(new HashPartitioner(4));
        return Stream.<JavaRDDLike<?, ?>>of(
                        hashed.filter(pair -> true),
                        hashed.mapValues(n -> n),
                        hashed.flatMapValues(n -> List.of(n).iterator()),
                        hashed.mapToPair(pair -> pair),
                        hashed.keys(),
                        hashed.glom(),
                        hashed.coalesce(2),
                        hashed.coalesce(4),
                        hashed.repartition(4),
                        hashed.distinct(),
                        hashed.zipWithIndex(),
                        hashed.zipWithUniqueId(),
                        hashed.zip(hashed),
                        hashed.cartesian(hashed),
                        hashed.keyBy(Tuple2::_2),
                        hashed.groupBy(Tuple2::_2),
                        hashed.intersection(hashed),
                        hashed.subtract(hashed),
                        hashed.subtractByKey(hashed),
                        hashed.foldByKey(0, Integer::sum),
                        hashed.sortByKey().mapValues(n -> n),
                        hashed.sortByKey().groupByKey())
                .map(Keyed::layout)
                .toList();
    }

    public static Object names(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(2));
        return Arrays.asList(
                numbers.name(),
                numbers.setName("numbers").name(),
                numbers.name(),
                numbers.map(n -> n).name(),
                pairs(context, 1, 1, 1).setName("pairs").name(),
                numbers.mapToDouble(n -> n).setName("doubles").srdd().name());
    }

    private static JavaRDD<Integer> indexes(JavaSparkContext context, int partitions) {
        return context.parallelize(range(0), partitions)
                .mapPartitionsWithIndex((index, rows) -> List.of(index).iterator(), false);
    }
}

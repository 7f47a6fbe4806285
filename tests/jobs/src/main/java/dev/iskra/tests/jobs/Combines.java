package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Keyed.pairs;
import static dev.iskra.tests.jobs.Keyed.placed;
import static dev.iskra.tests.jobs.Keyed.withNulls;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;

/** What is combined, counted or looked up by key within one RDD. */
public final class Combines {
    private Combines() {}

    public static Object groupByAndKeyBy(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(9), 2);
        return List.of(
                placed(numbers.groupBy(n -> n % 4).mapValues(Observe::sorted)),
                placed(numbers.groupBy(n -> n < 3 ? null : "big", 5).mapValues(Observe::sorted)),
                partitions(numbers.keyBy(n -> n == 0 ? null : -n)));
    }

    /** Each combiner counts as 100 and each merge of two as 10,000, so the sums show which function ran when. */
    public static Object combineByKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = pairs(context, 12, 3, 2);
        Function<Integer, Long> create = n -> 100L + n;
        Function2<Long, Integer, Long> add = (sum, n) -> sum + n;
        Function2<Long, Long, Long> merge = (left, right) -> left + right + 10_000;
        return List.of(
                placed(pairs.combineByKey(create, add, merge)),
                placed(pairs.combineByKey(create, add, merge, 4)),
                placed(pairs.combineByKey(create, add, merge, new Keyed.ByParity())),
                placed(pairs.partitionBy(new HashPartitioner(2)).combineByKey(create, add, merge, 2)),
                placed(pairs(context, 0, 1, 2).combineByKey(create, add, merge)));
    }

    public static Object combinersMayBeNull(JavaSparkContext context) {
        return List.of(
                placed(pairs(context, 8, 2, 2)
                        .<String>combineByKey(n -> null, (text, n) -> text + "+", (left, right) -> left + right)),
                placed(withNulls(context).combineByKey(n -> 1, (count, n) -> count + 1, Integer::sum)));
    }

    public static Object aggregateByKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = pairs(context, 12, 3, 2);
        return List.of(
                placed(pairs.aggregateByKey(1000L, (sum, n) -> sum + n, Long::sum)),
                placed(pairs.aggregateByKey(new Counter(1000), 4, (sum, n) -> sum.add(new Counter(n)), Counter::add)),
                placed(pairs.aggregateByKey(1000, new Keyed.ByParity(), Integer::sum, Integer::sum)),
                placed(withNulls(context)
                        .aggregateByKey((Integer) null, (count, n) -> count == null ? 1 : count + 1, Integer::sum)));
    }

    public static Object foldByKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = pairs(context, 12, 3, 2);
        Counter zero = new Counter(1000);
        JavaPairRDD<String, Counter> folded = pairs.mapValues(Counter::new).foldByKey(zero, 4, Counter::add);
        zero.value = -1;
        return List.of(
                placed(pairs.foldByKey(1000, Integer::sum)),
                placed(folded),
                placed(pairs.foldByKey(1000, new Keyed.ByParity(), Integer::sum)),
                placed(pairs.partitionBy(new HashPartitioner(2)).foldByKey(1000, Integer::sum)));
    }

    public static Object flatMapValues(JavaSparkContext context) {
        return List.of(
                partitions(pairs(context, 4, 2, 2).flatMapValues(n -> range(n).iterator())),
                partitions(withNulls(context)
                        .flatMapValues(n -> Arrays.asList(n, null).iterator())),
                pairs(context, 1, 1, 1)
                        .flatMapValues(n -> Stream.iterate(n, last -> last + 1).iterator())
                        .take(3));
    }

    public static Object lookup(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = pairs(context, 9, 3, 2);
        JavaPairRDD<String, Integer> hashed = pairs.partitionBy(new HashPartitioner(4));
        return List.of(
                pairs.lookup("k1"),
                pairs.lookup("absent"),
                sorted(hashed.lookup("k2")),
                sorted(pairs.partitionBy(new Keyed.ByParity()).lookup("k1")),
                withNulls(context).lookup(null),
                sorted(withNulls(context).partitionBy(new HashPartitioner(3)).lookup(null)));
    }

    @Gives("[1]")
    public static Object lookupReadsOnlyTheKeysPartition(JavaSparkContext context) {
        return context.parallelize(range(2), 1)
                .keyBy(n -> n)
                .partitionBy(new HashPartitioner(2))
                .mapValues(n -> 1 / n)
                .lookup(1);
    }

    public static Object counts(JavaSparkContext context) {
        Map<String, Long> byKey = pairs(context, 8, 3, 2).countByKey();
        return List.of(
                entries(byKey),
                byKey.get("k0").getClass(),
                byKey instanceof Serializable,
                entries(withNulls(context).countByKey()),
                entries(withNulls(context).values().countByValue()),
                entries(pairs(context, 8, 2, 3).mapValues(n -> n % 4).countByValue()),
                entries(pairs(context, 0, 1, 2).countByKey()));
    }

    public static Object reduceByKeyLocally(JavaSparkContext context) {
        return List.of(
                entries(pairs(context, 12, 3, 5).reduceByKeyLocally(Integer::sum)),
                entries(withNulls(context).mapValues(n -> 1).reduceByKeyLocally(Integer::sum)),
                entries(pairs(context, 0, 1, 2).reduceByKeyLocally(Integer::sum)),
                thrown(() -> pairs(context, 2, 1, 1).reduceByKeyLocally((left, right) -> right / left)));
    }

    private static List<String> entries(Map<?, ?> map) {
        return sorted(map.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .toList());
    }
}

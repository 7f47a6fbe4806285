package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** What is copied, what is shared, and what counts as the same key. */
public final class Handovers {
    private Handovers() {}

    @Gives("[[2], [2], [1]]")
    public static Object shuffleAndCollectHandOverCopies(JavaSparkContext context) {
        JavaPairRDD<Integer, Counter> cached = context.parallelize(range(1), 1)
                .mapToPair(n -> new Tuple2<>(n, new Counter(1)))
                .cache();
        cached.collect().get(0)._2().value = 100;
        JavaRDD<Integer> changed = cached.partitionBy(new HashPartitioner(1)).map(pair -> ++pair._2().value);
        return List.of(changed.collect(), changed.collect(), cached.values().collect());
    }

    @Gives("[true]")
    public static Object memoryCacheHoldsReferences(JavaSparkContext context) {
        JavaRDD<Object> cached = context.parallelize(range(1), 1)
                .<Object>map(Unserializable::new)
                .cache();
        cached.count();
        return cached.zip(cached).map(pair -> pair._1().equals(pair._2())).collect();
    }

    @Gives("[2, 2, 16]")
    public static Object keysMatchByEqualsAndNotByBytes(JavaSparkContext context) {
        List<Object> keys = List.of(
                new Caseless("a"),
                new Caseless("A"),
                new LinkedHashSet<>(List.of(1, 2)),
                new LinkedHashSet<>(List.of(2, 1)));
        JavaPairRDD<Object, Integer> pairs = context.parallelize(keys, 4).mapToPair(key -> new Tuple2<>(key, 1));
        return List.of(
                pairs.reduceByKey(Integer::sum).count(),
                pairs.groupByKey().count(),
                pairs.join(pairs.union(pairs)).count());
    }

    @Gives("[1.0, 1.00]")
    public static Object scaleKeepsDecimalKeysApart(JavaSparkContext context) {
        return sorted(
                context.parallelize(List.of(new BigDecimal("1.0"), new BigDecimal("1.00"), new BigDecimal("1.0")), 2)
                        .distinct()
                        .collect());
    }

    @Gives("[[1, true], [1, true]]")
    public static Object replacementsAndConstructors(JavaSparkContext context) {
        JavaRDD<Object> records = context.parallelize(List.<Object>of(new Replaced(1), new Replaced(1)), 2)
                .repartition(1);
        return records.collect().stream()
                .map(record -> List.of(((Replacement) record).number, !((Replacement) record).constructed))
                .toList();
    }

    /** Compiled Java reads the fields, which a specialized tuple of Scala's leaves null. */
    public static Object tuplesThatTheEngineMakesHaveTheirFields(JavaSparkContext context) {
        JavaPairRDD<Integer, Long> ids = context.parallelize(range(3), 2).zipWithIndex();
        JavaRDD<Double> doubles = ids.map(pair -> pair._1 + 0.5);
        return Stream.<JavaPairRDD<?, ?>>of(
                        ids,
                        ids.keys().zipWithUniqueId(),
                        doubles.zip(ids.keys()),
                        doubles.cartesian(doubles),
                        ids.reduceByKey(Long::sum),
                        ids.sortByKey(),
                        ids.countApproxDistinctByKey(0.1))
                .map(pairs -> sorted(pairs.map(pair -> pair._1 + "/" + pair._2).collect()))
                .toList();
    }

    public static Object specializedTuplesAreRead(JavaSparkContext context) {
        JavaPairRDD<Object, Object> pairs =
                context.parallelize(range(4), 2).mapToPair(n -> new scala.Tuple2$mcII$sp(n % 2, n));
        return List.of(
                sorted(pairs.reduceByKey((left, right) -> (int) left + (int) right)
                        .collect()),
                pairs.sortByKey().keys().collect(),
                pairs.values().collect(),
                sorted(pairs.join(pairs).collect()),
                pairs.collect(),
                pairs.collectAsMap());
    }

    private record Caseless(String text) implements Serializable {
        @Override
        public boolean equals(Object other) {
            return other instanceof Caseless key && text.equalsIgnoreCase(key.text);
        }

        @Override
        public int hashCode() {
            return text.toLowerCase(Locale.ROOT).hashCode();
        }
    }

    private record Replaced(int number) implements Serializable {
        private Object writeReplace() {
            return new Replacement(number);
        }
    }

    private static final class Replacement implements Serializable {
        final int number;
        final transient boolean constructed;

        Replacement(int number) {
            this.number = number;
            constructed = true;
        }
    }
}

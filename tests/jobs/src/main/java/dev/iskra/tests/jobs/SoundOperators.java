package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;

import java.io.Serializable;
import java.time.Month;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import scala.Tuple2;

/** Reused objects, cached records, odd keys and long lineages in the operators that keep or match records. */
public final class SoundOperators {
    private SoundOperators() {}

    @Gives("[[[1, 2, 3, 4]], [4, 3], [1, 2], 1, 4, [1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4]]")
    public static Object oneObjectIntoResults(JavaSparkContext context) {
        JavaRDD<Counter> counters = reused(context);
        List<Counter> iterated = new ArrayList<>();
        counters.toLocalIterator().forEachRemaining(iterated::add);
        return List.of(
                counters.glom().collect(),
                counters.top(2, new ByValue()),
                counters.takeOrdered(2, new ByValue()),
                counters.min(new ByValue()),
                counters.max(new ByValue()),
                iterated,
                counters.collectPartitions(new int[] {0})[0],
                counters.keyBy(counter -> 0).lookup(0),
                sorted(counters.repartition(2).collect()));
    }

    @Gives("[[[1, 2, 3, 4][1, 2, 3, 4]], [(0,10)], [(0,10)], [(0,[1, 2, 3, 4])], 10, 10, [1, 2, 3, 4]]")
    public static Object oneObjectIntoAggregates(JavaSparkContext context) {
        JavaPairRDD<Integer, Counter> pairs = reused(context).keyBy(counter -> 0);
        return List.of(
                pairs.cogroup(pairs)
                        .map(row -> sorted(row._2()._1()) + "" + sorted(row._2()._2()))
                        .collect(),
                pairs.combineByKey(counter -> counter, Counter::add, Counter::add)
                        .collect(),
                pairs.foldByKey(new Counter(0), (sum, counter) -> counter.add(sum))
                        .collect(),
                pairs.aggregateByKey(new ArrayList<Counter>(), SoundOperators::append, SoundOperators::concatenate)
                        .collect(),
                pairs.reduceByKeyLocally(Counter::add).get(0),
                pairs.values().treeReduce(Counter::add),
                pairs.values()
                        .aggregate(new ArrayList<Counter>(), SoundOperators::append, SoundOperators::concatenate));
    }

    /** The parent has the partitioner already, so no shuffle takes the snapshots. */
    @Gives("[[[1, 2, 3, 4]], [(0,10)], [1, 2, 3, 4], [1, 2, 3, 4]]")
    public static Object oneObjectWithoutAShuffle(JavaSparkContext context) {
        Counter reused = new Counter(0);
        HashPartitioner partitioner = new HashPartitioner(1);
        JavaPairRDD<Integer, Counter> pairs = context.parallelize(List.of(1, 2, 3, 4), 1)
                .keyBy(n -> 0)
                .partitionBy(partitioner)
                .mapValues(n -> {
                    reused.value = n;
                    return reused;
                });
        return List.of(
                pairs.cogroup(pairs).map(row -> sorted(row._2()._2())).collect(),
                pairs.combineByKey(counter -> counter, Counter::add, Counter::add)
                        .collect(),
                sorted(pairs.repartitionAndSortWithinPartitions(partitioner)
                        .values()
                        .collect()),
                sorted(pairs.subtractByKey(pairs.filter(pair -> false)).values().collect()));
    }

    @Gives("[(1,1), (1,2), (1,3), (1,4), (2,1), (2,2), (2,3), (2,4)]")
    public static Object oneObjectIntoCartesian(JavaSparkContext context) {
        JavaRDD<Counter> counters = reused(context);
        return counters.filter(counter -> counter.value < 3).cartesian(counters).collect();
    }

    @Gives("[(1,1), (2,2), (3,3), (4,4)]")
    public static Object oneObjectIntoSortBy(JavaSparkContext context) {
        return reused(context)
                .sortBy(counter -> counter.value, true, 2)
                .keyBy(counter -> counter.value)
                .collect();
    }

    @Gives("[10, 10, 10, 10, [(0,10)], [(0,10)], [(0,10)], 10, [1, 2, 3, 4]]")
    public static Object mutatingAggregatesLeaveTheCacheAlone(JavaSparkContext context) {
        JavaPairRDD<Integer, Counter> cached = context.parallelize(List.of(1, 2, 3, 4), 2)
                .mapToPair(n -> new Tuple2<>(0, new Counter(n)))
                .cache();
        Function2<Counter, Counter, Counter> intoTheRecord = (sum, counter) -> counter.add(sum);
        return List.of(
                cached.values().fold(new Counter(0), intoTheRecord),
                cached.values().aggregate(new Counter(0), intoTheRecord, Counter::add),
                cached.values().treeAggregate(new Counter(0), intoTheRecord, Counter::add),
                cached.values().treeReduce(Counter::add),
                cached.combineByKey(counter -> counter, Counter::add, Counter::add)
                        .collect(),
                cached.foldByKey(new Counter(0), intoTheRecord).collect(),
                cached.aggregateByKey(new Counter(0), intoTheRecord, Counter::add)
                        .collect(),
                cached.reduceByKeyLocally(Counter::add).get(0),
                cached.values().collect());
    }

    @Gives("[2, 50, 50, 1, 100, 2, 50, 50, 2, 2]")
    public static Object arrayKeysMatchByContent(JavaSparkContext context) {
        JavaPairRDD<byte[], Integer> many = context.parallelize(range(100), 6).keyBy(n -> new byte[] {(byte) (n % 2)});
        JavaPairRDD<byte[], Integer> one = many.filter(pair -> pair._2() == 0);
        return List.of(
                many.cogroup(one).count(),
                many.subtractByKey(one).count(),
                many.keys().subtract(one.keys()).count(),
                many.keys().intersection(one.keys()).count(),
                many.fullOuterJoin(one).count(),
                many.foldByKey(0, Integer::sum).count(),
                many.lookup(new byte[] {1}).size(),
                many.partitionBy(new HashPartitioner(5)).lookup(new byte[] {1}).size(),
                many.countByKey().size(),
                many.reduceByKeyLocally(Integer::sum).size());
    }

    @Gives("[12, 12, 12, 50, 50]")
    public static Object recordWithAnEnumAsKey(JavaSparkContext context) {
        JavaPairRDD<Dated, Integer> pairs =
                context.parallelize(range(600), 6).keyBy(n -> new Dated(Month.of(1 + n % 12), "day"));
        return List.of(
                pairs.reduceByKey(Integer::sum).count(),
                pairs.cogroup(pairs).count(),
                pairs.countByKey().size(),
                pairs.subtractByKey(pairs.filter(pair -> pair._2() < 11)).count(),
                pairs.partitionBy(new HashPartitioner(7))
                        .lookup(new Dated(Month.MAY, "day"))
                        .size());
    }

    @Gives("[3001, 4501500]")
    public static Object threeThousandChainedUnions(JavaSparkContext context) {
        JavaRDD<Integer> all = context.parallelize(List.of(0), 1);
        for (int n = 1; n <= 3000; n++) {
            all = all.union(context.parallelize(List.of(n), 1));
        }
        return List.of(all.getNumPartitions(), all.reduce(Integer::sum));
    }

    @Gives("[1, 300]")
    public static Object idsAfterAShuffleNeverChange(JavaSparkContext context) {
        Set<List<Tuple2<Integer, Long>>> numberings = new HashSet<>();
        for (int evaluation = 0; evaluation < 4; evaluation++) {
            numberings.add(context.parallelize(range(300), 12)
                    .repartition(5)
                    .zipWithIndex()
                    .collect());
        }
        return List.of(
                numberings.size(),
                numberings.iterator().next().stream().map(Tuple2::_2).distinct().count());
    }

    @Gives("doubles")
    public static Object doublesKeepTheirName(JavaSparkContext context) {
        return context.parallelizeDoubles(List.of(1.0)).setName("doubles").name();
    }

    /** One object, which holds 1, 2, 3 and 4 in turn. */
    private static JavaRDD<Counter> reused(JavaSparkContext context) {
        Counter reused = new Counter(0);
        return context.parallelize(List.of(1, 2, 3, 4), 1).map(n -> {
            reused.value = n;
            return reused;
        });
    }

    private static List<Counter> append(List<Counter> counters, Counter counter) {
        counters.add(counter);
        return counters;
    }

    private static List<Counter> concatenate(List<Counter> left, List<Counter> right) {
        left.addAll(right);
        return left;
    }

    private record Dated(Month month, String name) implements Serializable {}

    private record ByValue() implements Comparator<Counter>, Serializable {
        @Override
        public int compare(Counter left, Counter right) {
            return Integer.compare(left.value, right.value);
        }
    }
}

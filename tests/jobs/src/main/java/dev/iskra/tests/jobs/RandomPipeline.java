package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.sorted;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import scala.Tuple2;

/**
 * One seeded chain of operators. Which partition a record is in is always defined; its place there is not after a
 * shuffle, so a step that depends on that sorts each partition first.
 */
final class RandomPipeline {
    private static final Function2<Long, Long, Long> PLUS = Long::sum;

    private final JavaSparkContext context;
    private final RandomPairs.Keys keys;
    private final long seed;
    private final Random random;
    private final List<String> names = new ArrayList<>();
    private JavaPairRDD<Object, Object> rdd;
    private boolean ordered = true;

    private record Step(String name, boolean keepsOrder, UnaryOperator<JavaPairRDD<Object, Object>> apply) {}

    RandomPipeline(JavaSparkContext context, RandomPairs.Keys keys, long seed) {
        this.context = context;
        this.keys = keys;
        this.seed = seed;
        random = new Random(seed);
    }

    /** The steps, the layout that they leave, a digest of the rows and one of an action's result. */
    String run() {
        rdd = source();
        List<Step> steps = new ArrayList<>(narrowSteps());
        steps.addAll(positionalSteps());
        steps.addAll(keyedSteps());
        steps.addAll(stepsOfTwo());
        for (int left = 2 + random.nextInt(5); left > 0; left--) {
            Step step = oneOf(steps);
            names.add(step.name());
            rdd = step.apply().apply(rdd);
            ordered &= step.keepsOrder();
        }
        Object rows = ordered ? Observe.partitions(rdd) : Observe.partitionSets(rdd);
        return "%d %s %s rows %x action %x"
                .formatted(
                        seed,
                        names,
                        Keyed.layout(rdd),
                        rows.toString().hashCode(),
                        String.valueOf(oneOf(actions()).get()).hashCode());
    }

    private List<Step> narrowSteps() {
        RandomPairs.Keys kind = keys;
        return List.of(
                new Step(
                        "rekey",
                        true,
                        in -> in.mapToPair(pair -> new Tuple2<>(kind.of(Math.floorMod(number(pair), 50)), pair._1()))),
                new Step("mapValues", true, in -> in.mapValues(value -> new Tuple2<>(value, 1))),
                new Step("filter", true, in -> in.filter(pair -> number(pair) % 3 != 0)),
                new Step(
                        "flatMapValues",
                        true,
                        in -> in.flatMapValues(value -> Collections.nCopies(Math.floorMod(number(value), 3), value)
                                .iterator())),
                new Step("cache", true, JavaPairRDD::cache));
    }

    private List<Step> positionalSteps() {
        return List.of(
                new Step(
                        "sample",
                        true,
                        in -> inOrder().sample(random.nextBoolean(), random.nextDouble(), random.nextLong())),
                new Step(
                        "randomSplit",
                        true,
                        in -> JavaPairRDD.fromJavaRDD(
                                inOrder().rdd().toJavaRDD().randomSplit(new double[] {1, 3}, random.nextLong())[1])),
                new Step("zipWithIndex", true, in -> intoValues(inOrder().zipWithIndex())),
                new Step("zipWithUniqueId", true, in -> intoValues(inOrder().zipWithUniqueId())),
                new Step("zip", true, in -> intoValues(inOrder().zip(rdd.keys()))),
                new Step(
                        "glom",
                        true,
                        in -> JavaPairRDD.fromJavaRDD(inOrder()
                                .glom()
                                .flatMap(rows -> rows.subList(rows.size() / 3, rows.size())
                                        .iterator()))),
                new Step("repartition", false, in -> inOrder().repartition(partitions())),
                new Step("coalesce", false, in -> in.coalesce(1)),
                // Where a sort's ranges begin depends on a sample, so they are merged.
                new Step(
                        "sortBy",
                        false,
                        in -> intoValues(in.rdd()
                                .toJavaRDD()
                                .sortBy(pair -> String.valueOf(pair), random.nextBoolean(), partitions())
                                .zipWithIndex()
                                .coalesce(1))));
    }

    private List<Step> keyedSteps() {
        return List.of(
                new Step("partitionBy", false, in -> in.partitionBy(partitioner())),
                new Step("distinct", false, in -> random.nextBoolean() ? in.distinct() : in.distinct(partitions())),
                new Step(
                        "reduceByKey",
                        false,
                        in -> loose(
                                random.nextBoolean()
                                        ? numbers().reduceByKey(PLUS)
                                        : numbers().reduceByKey(partitioner(), PLUS))),
                new Step("foldByKey", false, in -> loose(numbers().foldByKey(0L, partitions(), PLUS))),
                new Step(
                        "aggregateByKey",
                        false,
                        in -> loose(in.aggregateByKey(
                                        new Counter(0),
                                        (sum, value) -> sum.add(new Counter(number(value))),
                                        Counter::add)
                                .mapValues(sum -> sum.value))),
                new Step(
                        "combineByKey",
                        false,
                        in -> loose(in.combineByKey(value -> 1L, (count, value) -> count + 1, PLUS, partitioner()))),
                new Step(
                        "groupByKey",
                        false,
                        in -> (random.nextBoolean() ? in.groupByKey() : in.groupByKey(partitioner()))
                                .mapValues(group -> number(sorted(group)))),
                new Step("countApproxDistinctByKey", false, in -> loose(in.countApproxDistinctByKey(0.1))),
                new Step(
                        "sortWithinPartitions",
                        false,
                        in -> in.repartitionAndSortWithinPartitions(partitioner(), ByText.INSTANCE)));
    }

    private List<Step> stepsOfTwo() {
        return List.of(
                new Step("union", true, in -> in.union(source())),
                new Step("unionWithItself", true, in -> in.union(in.filter(pair -> number(pair) % 2 == 0))),
                new Step(
                        "cartesian",
                        true,
                        in -> intoValues(in.cartesian(context.parallelize(Observe.range(2), 1 + random.nextInt(2))))),
                new Step("join", false, in -> loose(in.join(fewPerKey()))),
                new Step("leftOuterJoin", false, in -> loose(in.leftOuterJoin(fewPerKey(), partitions()))),
                new Step("rightOuterJoin", false, in -> loose(numbers().rightOuterJoin(fewPerKey()))),
                new Step("fullOuterJoin", false, in -> loose(numbers().fullOuterJoin(fewPerKey(), partitioner()))),
                new Step(
                        "cogroup",
                        false,
                        in -> in.cogroup(source(), in)
                                .mapValues(groups -> number(
                                        List.of(sorted(groups._1()), sorted(groups._2()), sorted(groups._3()))))),
                new Step("subtractByKey", false, in -> in.subtractByKey(source())),
                new Step("subtract", false, in -> in.subtract(in.filter(pair -> number(pair) % 4 == 0))),
                new Step("intersection", false, in -> in.intersection(in.filter(pair -> number(pair) % 4 != 0))));
    }

    private List<Supplier<Object>> actions() {
        return List.of(
                () -> rdd.count(),
                () -> entries(rdd.countByKey()),
                () -> entries(rdd.values().countByValue()),
                () -> entries(numbers().reduceByKeyLocally(PLUS)),
                () -> sorted(rdd.lookup(keys.of(1))),
                () -> numbers().values().treeAggregate(0L, PLUS, PLUS, 3),
                () -> rdd.map(pair -> String.valueOf(pair)).top(7),
                () -> rdd.countApproxDistinct(0.05),
                () -> inOrder().take(9),
                () -> inOrder().takeSample(random.nextBoolean(), 4, seed));
    }

    private JavaPairRDD<Object, Object> source() {
        return context.parallelizePairs(RandomPairs.of(keys, random), partitions());
    }

    /** Up to two values for each key, so that joins stay small. */
    private JavaPairRDD<Object, Integer> fewPerKey() {
        return source().mapValues(value -> number(value) & 1).distinct();
    }

    private JavaPairRDD<Object, Long> numbers() {
        return rdd.mapValues(value -> (long) number(value));
    }

    private JavaPairRDD<Object, Object> inOrder() {
        if (!ordered) {
            rdd = rdd.mapPartitionsToPair(
                    records -> {
                        List<Tuple2<Object, Object>> rows = new ArrayList<>();
                        records.forEachRemaining(rows::add);
                        rows.sort(ByText.INSTANCE);
                        return rows.iterator();
                    },
                    true);
            ordered = true;
        }
        return rdd;
    }

    private int partitions() {
        return 1 + random.nextInt(4);
    }

    private Partitioner partitioner() {
        return random.nextInt(4) == 0 ? new Keyed.ByParity() : new HashPartitioner(partitions());
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> entries(Map<?, ?> map) {
        return sorted(map.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .toList());
    }

    private static int number(Object any) {
        return String.valueOf(any).hashCode();
    }

    private static <T> JavaPairRDD<Object, Object> intoValues(JavaPairRDD<Tuple2<Object, Object>, T> rows) {
        return rows.mapToPair(row -> new Tuple2<>(row._1()._1(), row._1()._2() + "+" + row._2()));
    }

    /** As text, since the hash of an {@code Optional} is not defined. */
    private static JavaPairRDD<Object, Object> loose(JavaPairRDD<Object, ?> pairs) {
        return pairs.mapValues(String::valueOf);
    }

    private enum ByText implements Comparator<Object> {
        INSTANCE;

        @Override
        public int compare(Object left, Object right) {
            return String.valueOf(left).compareTo(String.valueOf(right));
        }
    }
}

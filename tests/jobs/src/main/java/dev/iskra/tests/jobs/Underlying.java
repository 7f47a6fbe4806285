package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.Partition;
import org.apache.spark.Partitioner;
import org.apache.spark.RangePartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaDoubleRDD;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.JavaUtils;
import org.apache.spark.rdd.RDD;
import org.apache.spark.resource.ExecutorResourceRequests;
import org.apache.spark.resource.ResourceProfile;
import org.apache.spark.resource.ResourceProfileBuilder;
import org.apache.spark.resource.TaskResourceRequests;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.util.StatCounter;
import scala.Function1;
import scala.Function2;
import scala.Option;
import scala.Tuple2;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.math.Ordering;
import scala.reflect.ClassTag;

/** What a job reaches below the Java API: Scala's RDD, class tags, partitions and partitioners. */
public final class Underlying {
    private Underlying() {}

    public static Object classTags(JavaSparkContext context) {
        RDD<Tuple2<String, Integer>> pairs = Keyed.pairs(context, 3, 2, 2).rdd();
        ClassTag<String> text = ClassTag.apply(String.class);
        RDD<String> words = context.parallelize(List.of("a", "b")).rdd();
        JavaPairRDD<String, Integer> tagged = JavaPairRDD.fromRDD(pairs, text, ClassTag.apply(Integer.class));
        return List.of(
                words.toJavaRDD().classTag(),
                JavaRDD.fromRDD(words, text).cache().classTag(),
                new JavaRDD<>(words, text).collect(),
                tagged.kClassTag(),
                tagged.vClassTag(),
                tagged.collect(),
                Keyed.pairs(context, 1, 1, 1).kClassTag(),
                context.parallelizeDoubles(List.of(1.0)).classTag(),
                words.collect().getClass(),
                List.of((String[]) words.retag(String.class).collect()));
    }

    public static Object scalaRdd(JavaSparkContext context) {
        RDD<Integer> numbers = context.parallelize(range(6), 2).rdd();
        Ordering<Integer> natural = Ordering.comparatorToOrdering(Comparator.<Integer>naturalOrder());
        Function1<Integer, String> spell = (Function1<Integer, String> & Serializable) n -> "n" + n;
        Function1<Integer, Object> even = (Function1<Integer, Object> & Serializable) n -> n % 2 == 0;
        Function2<Integer, Integer, Integer> plus = (Function2<Integer, Integer, Integer> & Serializable) Integer::sum;
        return List.of(
                List.of((String[]) numbers.filter(even)
                        .map(spell, ClassTag.apply(String.class))
                        .take(2)),
                numbers.reduce(plus),
                numbers.fold(1, plus),
                numbers.first(),
                numbers.isEmpty(),
                numbers.max(natural),
                List.of((Object[]) numbers.top(2, natural)),
                numbers.union(numbers).distinct().count(),
                numbers.subtract(numbers.filter(even)).repartition(3, null).count(),
                numbers.toLocalIterator().mkString(","),
                List.of((Object[]) numbers.sample(false, 0.5, 3).collect()),
                numbers.partitioner());
    }

    public static Object scalaRddPairsAndAggregates(JavaSparkContext context) {
        RDD<Integer> numbers = context.parallelize(range(5), 2).rdd();
        ClassTag<Integer> tag = ClassTag.apply(Integer.class);
        Function1<Integer, Object> even = (Function1<Integer, Object> & Serializable) n -> n % 2 == 0;
        Function2<Integer, Integer, Integer> plus = (Function2<Integer, Integer, Integer> & Serializable) Integer::sum;
        Function2<Object, Iterator<Integer>, Iterator<Integer>> skip =
                (Function2<Object, Iterator<Integer>, Iterator<Integer>> & Serializable)
                        (index, rest) -> rest.drop((Integer) index);
        return List.of(
                List.of((Tuple2<?, ?>[]) numbers.zipWithIndex().collect()),
                numbers.zipWithUniqueId().toJavaRDD().collect(),
                numbers.zip(numbers, tag).toJavaRDD().collect(),
                numbers.cartesian(numbers.filter(even), tag).toJavaRDD().collect(),
                numbers.keyBy(even).toJavaRDD().collect(),
                numbers.subtract(numbers.filter(even), 1).count(),
                List.of((Integer[])
                        numbers.mapPartitionsWithIndex(skip, false, tag).collect()),
                numbers.aggregate(1, plus, plus, tag),
                numbers.treeAggregate(0, plus, plus, 2, tag),
                numbers.treeReduce(plus, 2));
    }

    public static Object partitionObjects(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(6), 3);
        return List.of(
                numbers.partitions().stream().map(Partition::index).toList(),
                numbers.rdd().partitions().length,
                context.emptyRDD().partitions());
    }

    public static Object debugString(JavaSparkContext context) {
        JavaRDD<Integer> sums = Keyed.pairs(context, 4, 2, 3)
                .setName("pairs")
                .reduceByKey(Integer::sum, 2)
                .values();
        // Ids, and the classes that Spark makes of sources, differ.
        return sums.toDebugString()
                .replaceAll("\\w+RDD\\[\\d+] at |\\[]", "")
                .replaceAll(" +", " ")
                .lines()
                .map(String::strip)
                .limit(3)
                .toList();
    }

    public static Object rangePartitioner(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 8, 8, 2);
        Ordering<String> natural = Ordering.comparatorToOrdering(Comparator.<String>naturalOrder());
        ClassTag<String> tag = ClassTag.apply(String.class);
        return List.of(
                Keyed.placed(pairs.partitionBy(new RangePartitioner<>(4, pairs.rdd(), true, natural, tag))),
                Keyed.placed(pairs.partitionBy(new RangePartitioner<>(3, pairs.rdd(), false, 50, natural, tag))),
                new RangePartitioner<>(20, pairs.rdd(), true, natural, tag).numPartitions(),
                thrown(() -> new RangePartitioner<>(2, pairs.rdd(), true, 0, natural, tag)));
    }

    public static Object defaultPartitioner(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 8, 8, 3);
        Seq<RDD<?>> others = seq(List.of(pairs.partitionBy(new Keyed.ByParity()).rdd()));
        return List.of(
                Partitioner.defaultPartitioner(pairs.rdd(), seq(List.of())).numPartitions(),
                Partitioner.defaultPartitioner(pairs.rdd(), others).getClass());
    }

    public static Object unionOfASequence(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 2, 2, 1);
        Seq<JavaRDD<Integer>> plain = seq(List.of(pairs.values(), pairs.values()));
        Seq<JavaPairRDD<String, Integer>> keyed = seq(List.of(pairs, pairs));
        Seq<JavaDoubleRDD> doubles = seq(List.of(pairs.mapToDouble(Tuple2::_2)));
        return List.of(
                context.union(plain).collect(),
                context.union(keyed).collect(),
                context.union(doubles).collect());
    }

    public static Object combineWithoutTheMapSide(JavaSparkContext context) {
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 8, 2, 2);
        return Stream.of(true, false)
                .map(mapSide -> Keyed.placed(pairs.combineByKey(
                        value -> 100 + value,
                        Integer::sum,
                        Integer::sum,
                        new HashPartitioner(2),
                        mapSide,
                        new KryoSerializer(new SparkConf()))))
                .toList();
    }

    public static Object scalaContainers(JavaSparkContext context) {
        Map<String, Integer> map =
                JavaUtils.mapAsSerializableJavaMap(CollectionConverters.asScala(new HashMap<>(Map.of("a", 1))));
        StatCounter stats = StatCounter.apply(Underlying.<Object>seq(List.of(1.0, 3.0)))
                .merge(Underlying.<Object>seq(List.of(8.0)));
        return List.of(
                context.parallelize(List.of("a", "b"), 1).map(map::get).collect(),
                JavaUtils.optionToOptional(Option.apply(1)),
                JavaUtils.optionToOptional(Option.empty()),
                stats);
    }

    public static Object restOfTheTaskContext(JavaSparkContext context) {
        context.setLocalProperty("colour", "red");
        String seen = context.parallelize(range(2), 2)
                .map(n -> {
                    TaskContext task = TaskContext.get();
                    task.killTaskIfInterrupted();
                    int elsewhere = CompletableFuture.supplyAsync(
                                    () -> TaskContext.withTaskContext(task, TaskContext::getPartitionId))
                            .get();
                    return List.of(
                                    task.stageAttemptNumber(),
                                    task.cpus(),
                                    task.resourcesJMap(),
                                    task.resources().size(),
                                    task.getKillReason(),
                                    task.getLocalProperties().get("colour"),
                                    elsewhere)
                            .toString();
                })
                .collect()
                .get(1);
        context.setLocalProperty("colour", null);
        return seen;
    }

    public static Object resourceProfile(JavaSparkContext context) {
        ResourceProfile profile = new ResourceProfileBuilder()
                .require(new ExecutorResourceRequests().cores(2).memory("2g").resource("gpu", 1, "find", "acme"))
                .require(new TaskResourceRequests().cpus(1).resource("gpu", 0.5))
                .build();
        return Arrays.asList(
                new TreeMap<>(profile.executorResourcesJMap()),
                new TreeMap<>(profile.taskResourcesJMap()),
                context.emptyRDD().getResourceProfile());
    }

    public static Object actionsWithoutAnAnswer(JavaSparkContext context) {
        JavaRDD<Integer> nothing = context.parallelize(range(0), 2);
        return Stream.<Observe.Attempt>of(
                        nothing::first,
                        () -> nothing.reduce(Integer::sum),
                        () -> nothing.treeReduce(Integer::sum),
                        () -> nothing.max(Comparator.naturalOrder()),
                        () -> nothing.mapToDouble(n -> n).histogram(2))
                .map(Observe::thrown)
                .toList();
    }

    private static <T> Seq<T> seq(List<T> list) {
        return CollectionConverters.asScala(list).toList();
    }
}

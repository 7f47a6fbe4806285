package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** Settings, and the life of contexts and sessions. */
public final class Contexts {
    private Contexts() {}

    @Gives("[submitted, set, false, overridden, false]")
    public static Object confReadsSystemProperties() {
        System.setProperty("spark.test.property", "set");
        System.setProperty("other.test.property", "set");
        return List.of(
                new SparkConf().get("spark.test.given"),
                new SparkConf().get("spark.test.property"),
                new SparkConf(false).contains("spark.test.property"),
                new SparkConf().set("spark.test.property", "overridden").get("spark.test.property"),
                new SparkConf().contains("other.test.property"));
    }

    public static Object confAccessors() {
        SparkConf conf = new SparkConf(false)
                .set("int", "7")
                .set("double", "0.5")
                .set("flag", "TRUE")
                .set("gone", "soon")
                .setIfMissing("int", "8")
                .setAppName("name")
                .setMaster("local")
                .remove("gone");
        conf.clone().set("int", "9");
        return List.of(
                conf.getInt("int", 0),
                conf.getLong("missing", 3),
                conf.getDouble("double", 0),
                conf.getBoolean("flag", false),
                conf.get("missing", "default"),
                conf.getOption("int"),
                conf.getOption("missing"),
                sorted(List.of(conf.getAll())),
                thrown(() -> conf.get("missing")),
                thrown(() -> conf.getBoolean("int", false)),
                thrown(() -> conf.set("key", null)));
    }

    @Gives("[org.apache.spark.SparkException, 3, 4]")
    public static Object oneActiveContext() {
        List<Object> seen = new ArrayList<>();
        try (JavaSparkContext first = new JavaSparkContext(new SparkConf().setAppName("first"))) {
            seen.add(thrown(() -> new JavaSparkContext(new SparkConf().setAppName("second")).close()));
            seen.add(first.parallelize(range(3)).count());
        }
        try (JavaSparkContext next = new JavaSparkContext("local[2]", "next")) {
            seen.add(next.parallelize(range(4)).count());
        }
        return seen;
    }

    public static Object stoppedContext() {
        JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("stopped"));
        JavaRDD<Integer> numbers = context.parallelize(range(3));
        context.stop();
        context.stop();
        return List.of(context.sc().isStopped(), thrown(numbers::count), thrown(() -> context.parallelize(range(1))));
    }

    public static Object missingSettings() {
        return List.of(
                thrown(() -> new JavaSparkContext(new SparkConf(false).setAppName("no master")).close()),
                thrown(() -> new JavaSparkContext(new SparkConf(false).setMaster("local")).close()));
    }

    public static Object localMaster() {
        try (JavaSparkContext context = new JavaSparkContext("local", "one thread", new SparkConf())) {
            return List.of(
                    context.master(), context.isLocal(), context.defaultParallelism(), context.defaultMinPartitions());
        }
    }

    public static Object defaultParallelismSetting() {
        SparkConf conf = new SparkConf().setAppName("five").set("spark.default.parallelism", "5");
        try (JavaSparkContext context = new JavaSparkContext(conf)) {
            JavaPairRDD<Integer, Integer> pairs =
                    context.parallelize(range(9), 2).mapToPair(n -> new Tuple2<>(n, n));
            return List.of(
                    context.parallelize(range(9)).getNumPartitions(),
                    pairs.reduceByKey(Integer::sum).getNumPartitions(),
                    pairs.groupByKey().getNumPartitions(),
                    pairs.join(pairs).getNumPartitions(),
                    pairs.groupByKey(3).join(pairs).getNumPartitions(),
                    pairs.groupByKey(7).join(pairs).getNumPartitions(),
                    pairs.distinct().getNumPartitions(),
                    pairs.sortByKey().getNumPartitions());
        }
    }

    @Gives("[session, 7, true, 45, true]")
    public static Object session() {
        SparkSession session = SparkSession.builder()
                .appName("session")
                .config("spark.test.number", 7)
                .getOrCreate();
        JavaSparkContext context = JavaSparkContext.fromSparkContext(session.sparkContext());
        List<Object> seen = new ArrayList<>(List.of(
                context.appName(),
                context.getConf().get("spark.test.number"),
                SparkSession.builder().getOrCreate().equals(session),
                context.parallelize(range(10)).reduce(Integer::sum)));
        session.stop();
        seen.add(context.sc().isStopped());
        return seen;
    }

    @Gives("[2, 1]")
    public static Object kryoShufflesUnserializableRecords() {
        SparkConf conf = new SparkConf().setAppName("kryo").registerKryoClasses(new Class<?>[] {Unserializable.class});
        try (JavaSparkContext context = new JavaSparkContext(conf)) {
            return context.parallelize(List.of(1, 2), 2)
                    .mapToPair(n -> new Tuple2<>(-n, new Unserializable(n)))
                    .sortByKey()
                    .map(pair -> pair._2().number)
                    .collect();
        }
    }

    public static Object description(JavaSparkContext context) {
        return List.of(
                context.appName(), context.version(), context.defaultParallelism(), context.defaultMinPartitions());
    }
}

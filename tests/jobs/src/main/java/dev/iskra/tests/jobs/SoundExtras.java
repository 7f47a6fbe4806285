package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.mentions;
import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.range;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaRDDLike;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.resource.ResourceProfile;
import org.apache.spark.resource.ResourceProfileBuilder;
import org.apache.spark.resource.TaskResourceRequests;
import org.apache.spark.serializer.KryoSerializer;
import scala.Tuple2;

/** Calls that Spark 4 has dropped or refuses, and commands that misbehave. */
public final class SoundExtras {
    private SoundExtras() {}

    /** The calls are linked by name and type, as in a jar that was built on Spark 2.2. */
    @Gives("[[0, 1, 0, 1], 4, 4, [(k0,0), (k0,x), (k1,1), (k1,x)]]")
    public static Object spark2Forms(JavaSparkContext context) throws Throwable {
        JavaPairRDD<String, Integer> pairs = Keyed.pairs(context, 2, 2, 1);
        Function<Integer, Iterable<Object>> values = n -> List.of(n, "x");
        Object expanded = MethodHandles.publicLookup()
                .findVirtual(
                        JavaPairRDD.class, "flatMapValues", MethodType.methodType(JavaPairRDD.class, Function.class))
                .invoke(pairs, values);
        return List.of(
                withItself(context, pairs.values()).collect(),
                withItself(context, pairs).count(),
                withItself(context, pairs.mapToDouble(Tuple2::_2)).count(),
                ((JavaPairRDD<?, ?>) expanded).collect());
    }

    @Gives("[true, 3]")
    public static Object resourceProfileIsKept(JavaSparkContext context) {
        ResourceProfile profile = new ResourceProfileBuilder()
                .require(new TaskResourceRequests().cpus(2))
                .build();
        JavaRDD<Integer> numbers = context.parallelize(range(3)).withResources(profile);
        return List.of(profile.equals(numbers.getResourceProfile()), numbers.count());
    }

    @Gives("[11, 11, 11]")
    public static Object unserializableZeroOfAWholeRddUnderKryo() {
        SparkConf conf = new SparkConf().setAppName("kryo").set("spark.serializer", KryoSerializer.class.getName());
        try (JavaSparkContext context = new JavaSparkContext(conf)) {
            JavaRDD<Unserializable> numbers =
                    context.parallelize(List.of(5, 6), 2).map(Unserializable::new);
            Unserializable zero = new Unserializable(0);
            Function2<Unserializable, Unserializable, Unserializable> add =
                    (sum, more) -> new Unserializable(sum.number + more.number);
            return List.of(
                    numbers.fold(zero, add).number,
                    numbers.aggregate(zero, add, add).number,
                    numbers.treeAggregate(zero, add, add).number);
        }
    }

    @Gives("[0, 1]")
    public static Object commandMayStopReading(JavaSparkContext context) {
        return context.parallelize(range(300_000), 1).pipe("head -2").collect();
    }

    @Gives("[named, named]")
    public static Object failedCommandIsExplained(JavaSparkContext context) {
        JavaRDD<Integer> one = context.parallelize(range(1), 1);
        return List.of(
                mentions(
                        messageOf(one.pipe(List.of("sh", "-c", "echo disk $((6 * 7)) is full >&2; exit 1"))::count),
                        "disk 42 is full"),
                mentions(messageOf(one.pipe(List.of("printf", "caf\\351"))::count), "printf", "UTF-8"));
    }

    @Gives("[2, false]")
    public static Object separateWorkingFoldersAreRemoved(JavaSparkContext context) {
        List<String> folders = context.parallelize(range(2), 2)
                .pipe(List.of("pwd"), Map.of(), true, 1)
                .collect();
        return List.of(
                new HashSet<>(folders).size(), folders.stream().map(Path::of).anyMatch(Files::exists));
    }

    @Gives("false")
    public static Object commandEndsWithItsTask(JavaSparkContext context) throws Exception {
        long process = Long.parseLong(context.parallelize(range(1), 1)
                .pipe(List.of("sh", "-c", "echo $$; exec sleep 600"))
                .first());
        for (ProcessHandle running : ProcessHandle.of(process).stream().toList()) {
            running.onExit().get(60, TimeUnit.SECONDS);
        }
        return ProcessHandle.of(process).isPresent();
    }

    private static JavaRDDLike<?, ?> withItself(JavaSparkContext context, JavaRDDLike<?, ?> rdd) throws Throwable {
        MethodType type = MethodType.methodType(rdd.getClass(), rdd.getClass(), List.class);
        return (JavaRDDLike<?, ?>) MethodHandles.publicLookup()
                .findVirtual(JavaSparkContext.class, "union", type)
                .invoke(context, rdd, List.of(rdd));
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.failureOf;
import static dev.iskra.tests.jobs.Observe.isUnsupported;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** The actions that fold a whole RDD or go through it partition by partition. */
public final class Aggregates {
    private Aggregates() {}

    /** A zero that is not neutral shows how often it is used. */
    public static Object fold(JavaSparkContext context) {
        return List.of(
                context.parallelize(range(5), 3).fold(1000, Integer::sum),
                context.parallelize(range(1), 4).fold(1000, Integer::sum),
                context.<Integer>emptyRDD().fold(1000, Integer::sum));
    }

    public static Object mutableZeroIsCloned(JavaSparkContext context) {
        Counter zero = new Counter(1000);
        JavaRDD<Counter> counters = context.parallelize(range(5), 3).map(Counter::new);
        return List.of(
                counters.fold(zero, Counter::add).value,
                counters.aggregate(zero, Counter::add, Counter::add).value,
                counters.treeAggregate(zero, Counter::add, Counter::add).value,
                zero);
    }

    public static Object aggregate(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(5), 3);
        return Arrays.asList(
                numbers.aggregate(1000L, (sum, n) -> sum + n, (left, right) -> left + right + 100_000),
                numbers.aggregate(null, (nothing, n) -> null, (left, right) -> null),
                context.<Integer>emptyRDD().aggregate(7, Integer::sum, Integer::sum));
    }

    public static Object treeReduce(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(7), 10);
        return List.of(
                numbers.treeReduce(Integer::sum),
                numbers.treeReduce(Integer::sum, 1),
                numbers.treeReduce(Integer::sum, 4),
                thrown(() -> numbers.treeReduce(Integer::sum, 0)),
                isUnsupported(() -> context.parallelize(range(0), 2).treeReduce(Integer::sum)),
                isUnsupported(() -> context.<Integer>emptyRDD().treeReduce(Integer::sum)));
    }

    public static Object treeAggregate(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(20), 10);
        return List.of(
                numbers.treeAggregate(0, Integer::sum, Integer::sum),
                numbers.treeAggregate(0, Integer::sum, Integer::sum, 3),
                numbers.treeAggregate(0, Integer::sum, Integer::sum, 2, true),
                context.<Integer>emptyRDD().treeAggregate(7, Integer::sum, Integer::sum),
                thrown(() -> numbers.treeAggregate(0, Integer::sum, Integer::sum, 0)));
    }

    public static Object treeAggregateWithAZeroThatIsNotNeutral(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(20), 10);
        return List.of(
                numbers.coalesce(2).treeAggregate(1000, Integer::sum, Integer::sum),
                numbers.treeAggregate(1000, Integer::sum, Integer::sum, 1),
                numbers.treeAggregate(1000, Integer::sum, Integer::sum),
                numbers.treeAggregate(1000, Integer::sum, Integer::sum, 3),
                numbers.treeAggregate(1000, Integer::sum, Integer::sum, 2, true));
    }

    public static Object isEmpty(JavaSparkContext context) {
        return List.of(
                context.emptyRDD().isEmpty(),
                context.parallelize(range(0), 3).isEmpty(),
                context.parallelize(range(1), 3).map(n -> null).isEmpty(),
                context.parallelize(range(1), 1)
                        .flatMap(n -> Stream.generate(() -> n).iterator())
                        .isEmpty());
    }

    public static Object collectPartitions(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(3), 4);
        return List.of(
                Arrays.asList(numbers.collectPartitions(new int[] {3, 0, 1})),
                Arrays.asList(numbers.collectPartitions(new int[] {})),
                thrown(() -> numbers.collectPartitions(new int[] {4})));
    }

    public static Object toLocalIterator(JavaSparkContext context) {
        List<Integer> all = new ArrayList<>();
        Iterator<Integer> rows =
                context.parallelize(Arrays.asList(1, null, 3), 5).toLocalIterator();
        rows.forEachRemaining(all::add);
        return List.of(
                all, thrown(rows::next), context.emptyRDD().toLocalIterator().hasNext());
    }

    @Gives("[1, org.apache.spark.SparkException]")
    public static Object toLocalIteratorComputesOnDemand(JavaSparkContext context) {
        Iterator<Integer> rows =
                context.parallelize(List.of(1, 0), 2).map(n -> 1 / n).toLocalIterator();
        return List.of(rows.next(), thrown(rows::next));
    }

    public static Object foreachPartition(JavaSparkContext context, Path folder) throws IOException {
        String target = folder.toString();
        context.parallelize(range(2), 3)
                .foreachPartition(
                        rows -> Files.createFile(Path.of(target, rows.hasNext() ? "row" + rows.next() : "empty")));
        Exception failure = failureOf(() -> context.parallelize(range(1), 1).foreachPartition(rows -> {
            throw new IOException("refused");
        }));
        return List.of(Observe.names(folder), failure.getClass(), failure.getCause());
    }

    static class Unwritten {
        int inherited = 1;
    }

    /** Serialization leaves both of its numbers behind. */
    static final class Partial extends Unwritten implements Serializable {
        private static final long serialVersionUID = 1;
        transient int passing;

        Partial(int n) {
            inherited = 10 * n;
            passing = n;
        }

        int total() {
            return inherited + passing;
        }

        private void readObject(ObjectInputStream source) throws IOException, ClassNotFoundException {
            source.defaultReadObject();
        }
    }

    record Wrapped(Partial partial) implements Serializable {}

    public static Object recordsKeepWhatSerializationWouldDrop(JavaSparkContext context) {
        JavaRDD<Partial> records = context.parallelize(List.of(2, 3, 4), 1).map(Partial::new);
        return List.of(
                records.aggregate(0, (sum, record) -> sum + record.total(), Integer::sum),
                records.map(Wrapped::new)
                        .aggregate(0, (sum, record) -> sum + record.partial().total(), Integer::sum),
                records.keyBy(record -> 0)
                        .aggregateByKey(0, (sum, record) -> sum + record.total(), Integer::sum)
                        .collect(),
                records.glom().map(all -> all.get(0).total()).collect(),
                records.cartesian(records).map(pair -> pair._2().total()).collect(),
                context.parallelize(List.of(1, 2), 1)
                        .keyBy(n -> n)
                        .aggregateByKey(new Partial(5), (zero, n) -> zero, (zero, other) -> zero)
                        .values()
                        .map(Partial::total)
                        .collect());
    }
}

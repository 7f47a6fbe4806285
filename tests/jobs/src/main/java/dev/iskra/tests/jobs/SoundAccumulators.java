package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Accumulators, where Spark counts twice or merges in the order of timing. */
public final class SoundAccumulators {
    private SoundAccumulators() {}

    @Gives("10")
    public static Object zipWithIndexCountsOnce(JavaSparkContext context) {
        LongAccumulator calls = context.sc().longAccumulator();
        context.parallelize(range(10), 3)
                .map(n -> {
                    calls.add(1);
                    return n;
                })
                .zipWithIndex()
                .count();
        return calls.value();
    }

    @Gives("60")
    public static Object retryAfterCachingCountsOnce(JavaSparkContext context) {
        LongAccumulator calls = context.sc().longAccumulator();
        context.parallelize(range(60), 6)
                .map(n -> {
                    calls.add(1);
                    return n;
                })
                .cache()
                .foreach(n -> {
                    if (TaskContext.get().attemptNumber() == 0) {
                        throw new IllegalStateException("The first attempt fails");
                    }
                });
        return calls.value();
    }

    @Gives("[100, 100, 100]")
    public static Object samplingForASortAddsNothing(JavaSparkContext context) {
        List<Long> totals = new ArrayList<>();
        for (String between : List.of("nothing", "cache", "shuffle")) {
            LongAccumulator calls = context.sc().longAccumulator();
            JavaPairRDD<Integer, Integer> pairs = context.parallelize(range(100), 3)
                    .mapToPair(n -> {
                        calls.add(1);
                        return new Tuple2<>(n, n);
                    });
            switch (between) {
                case "cache" -> pairs.cache().sortByKey().count();
                case "shuffle" -> pairs.reduceByKey(Integer::sum).sortByKey().count();
                default -> pairs.sortByKey().count();
            }
            totals.add(calls.value());
        }
        return totals;
    }

    @Gives("[map 0, map 1, map 2, reduce 0, reduce 1, reduce 2]")
    public static Object mergedInStageAndPartitionOrder(JavaSparkContext context) {
        CollectionAccumulator<String> seen = context.sc().collectionAccumulator();
        context.parallelize(range(3), 3)
                .mapToPair(n -> {
                    Thread.sleep(50L * (2 - n));
                    seen.add("map " + n);
                    return new Tuple2<>(n, n);
                })
                .reduceByKey(Integer::sum, 3)
                .foreach(pair -> {
                    Thread.sleep(50L * (2 - pair._1()));
                    seen.add("reduce " + pair._1());
                });
        return seen.value();
    }

    @Gives("100")
    public static Object findingAHistogramsEdgesAddsNothing(JavaSparkContext context) {
        LongAccumulator calls = context.sc().longAccumulator();
        context.parallelize(range(100), 3)
                .mapToDouble(n -> {
                    calls.add(1);
                    return n;
                })
                .histogram(4);
        return calls.value();
    }

    private interface Tally extends Serializable {
        LongAccumulator calls();

        default Tally count() {
            calls().add(1);
            return this;
        }
    }

    private record RecordTally(LongAccumulator calls, List<String> notes) implements Tally {}

    private static final class PlainTally implements Tally {
        private static final long serialVersionUID = 1;
        private final LongAccumulator calls;

        PlainTally(LongAccumulator calls) {
            this.calls = calls;
        }

        @Override
        public LongAccumulator calls() {
            return calls;
        }
    }

    /** Zero values and reduced records are copied, a plain class by its fields and a record by serializing. */
    @Gives("[100, 100, 96, 100, 100, 96]")
    public static Object insideAValueThatIsCopied(JavaSparkContext context) {
        JavaRDD<Integer> numbers = context.parallelize(range(100), 4);
        LongAccumulator calls = context.sc().longAccumulator();
        List<Long> totals = new ArrayList<>();
        for (Tally tally : List.of(new PlainTally(calls), new RecordTally(calls, new ArrayList<>()))) {
            for (Runnable action : List.<Runnable>of(
                    () -> numbers.aggregate(tally, (sum, n) -> sum.count(), (sum, more) -> sum),
                    () -> numbers.keyBy(n -> n % 7)
                            .aggregateByKey(tally, (sum, n) -> sum.count(), (sum, more) -> sum)
                            .count(),
                    () -> numbers.mapToPair(n -> new Tuple2<>(n / 25, tally))
                            .reduceByKey((sum, more) -> sum.count())
                            .count())) {
                calls.reset();
                action.run();
                totals.add(calls.value());
            }
        }
        return totals;
    }

    /** The job that looks ahead fills the cache, or the action would see other records than were counted. */
    @Gives("[1000, true, true]")
    public static Object aRandomCachedRddIsComputedOnce(JavaSparkContext context) {
        LongAccumulator before = context.sc().longAccumulator();
        LongAccumulator after = context.sc().longAccumulator();
        List<Long> ids = context.parallelize(range(1000), 4)
                .filter(n -> {
                    before.add(1);
                    return Math.random() < 0.5;
                })
                .cache()
                .map(n -> {
                    after.add(1);
                    return n;
                })
                .zipWithIndex()
                .values()
                .collect();
        return List.of(
                before.value(),
                after.value() == ids.size(),
                ids.equals(range(ids.size()).stream().map(Long::valueOf).toList()));
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.AccumulatorV2;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.DoubleAccumulator;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** Accumulators, where Spark counts right. */
public final class Accumulating {
    private Accumulating() {}

    private static final class Largest extends AccumulatorV2<Integer, Integer> {
        private static final long serialVersionUID = 1;
        private int largest;

        @Override
        public boolean isZero() {
            return largest == 0;
        }

        @Override
        public Largest copy() {
            Largest copy = new Largest();
            copy.largest = largest;
            return copy;
        }

        @Override
        public void reset() {
            largest = 0;
        }

        @Override
        public void add(Integer value) {
            largest = Math.max(largest, value);
        }

        @Override
        public void merge(AccumulatorV2<Integer, Integer> other) {
            add(other.value());
        }

        @Override
        public Integer value() {
            return largest;
        }
    }

    @Gives("[145, 11, Some(sum), 22.5, 2.25, None, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 9]")
    public static Object eachKind(JavaSparkContext context) {
        LongAccumulator sum = context.sc().longAccumulator("sum");
        DoubleAccumulator halves = context.sc().doubleAccumulator();
        CollectionAccumulator<Integer> seen = context.sc().collectionAccumulator();
        Largest largest = new Largest();
        context.sc().register(largest);
        sum.add(100);
        context.parallelize(range(10), 4).foreach(n -> {
            sum.add(n);
            halves.add(n / 2.0);
            seen.add(n);
            largest.add(n);
        });
        return List.of(
                sum.value(),
                sum.count(),
                sum.name(),
                halves.value(),
                halves.avg(),
                halves.name(),
                sorted(seen.value()),
                largest.value());
    }

    @Gives("[10, 20, 30, 30, 40, 40]")
    public static Object countsOnlyWhatRuns(JavaSparkContext context) {
        LongAccumulator calls = context.sc().longAccumulator();
        JavaPairRDD<Integer, Integer> pairs = context.parallelize(range(10), 1).mapToPair(n -> {
            calls.add(1);
            return new Tuple2<>(n % 2, n);
        });
        JavaPairRDD<Integer, Integer> sums = pairs.reduceByKey(Integer::sum);
        List<Long> totals = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            (i < 2 ? pairs : i < 4 ? sums : pairs.cache()).count();
            totals.add(calls.value());
        }
        return totals;
    }

    @Gives("[10, 1]")
    public static Object failedAttemptAddsNothing(JavaSparkContext context) {
        LongAccumulator calls = context.sc().longAccumulator();
        LongAccumulator attempt = context.sc().longAccumulator();
        context.parallelize(range(10), 2).foreach(n -> {
            calls.add(1);
            if (n == 9) {
                attempt.add(TaskContext.get().attemptNumber());
                if (TaskContext.get().attemptNumber() == 0) {
                    throw new IOException("The first attempt fails");
                }
            }
        });
        return List.of(calls.value(), attempt.value());
    }

    @Gives("[4, 1200000, 1200000]")
    public static Object largeUpdatesBesideLargeOutput(JavaSparkContext context) {
        CollectionAccumulator<String> seen = context.sc().collectionAccumulator();
        List<String> texts = context.parallelize(range(2), 2)
                .mapToPair(n -> {
                    seen.add("m".repeat(600_000));
                    return new Tuple2<>(n, "x".repeat(600_000));
                })
                .reduceByKey(String::concat)
                .map(pair -> {
                    seen.add(pair._2());
                    return pair._2();
                })
                .collect();
        return List.of(
                seen.value().size(),
                String.join("", seen.value().subList(0, 2)).length(),
                String.join("", texts).length());
    }

    @Gives("[0, 3]")
    public static Object taskStartsFromZero(JavaSparkContext context) {
        LongAccumulator sum = context.sc().longAccumulator();
        sum.add(3);
        return List.of(context.parallelize(range(1), 1).map(n -> sum.value()).first(), sum.value());
    }

    public static Object misuse(JavaSparkContext context) {
        LongAccumulator loose = new LongAccumulator();
        LongAccumulator registered = context.sc().longAccumulator("name");
        return List.of(
                loose.isRegistered(),
                loose.toString(),
                registered.toString().replace("id: " + registered.id(), ""),
                thrown(() -> context.parallelize(range(1)).foreach(n -> loose.add(1))),
                thrown(() -> context.sc().register(registered)));
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.Serializable;
import java.time.Month;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function;
import scala.Tuple2;

/** Keys that Spark groups wrongly, mostly because their hash depends on the JVM. */
public final class SoundKeys {
    private SoundKeys() {}

    @Gives("[12, 12, 12]")
    public static Object enums(JavaSparkContext context) {
        return groupCounts(context, n -> Month.of(1 + n % 12));
    }

    @Gives("[12, 12, 12]")
    public static Object enumsInsideTuples(JavaSparkContext context) {
        return groupCounts(context, n -> new Tuple2<>("month", Month.of(1 + n % 12)));
    }

    @Gives("[2, 2, 2]")
    public static Object arrays(JavaSparkContext context) {
        return groupCounts(context, n -> new byte[] {7, (byte) (n % 2)});
    }

    @Gives("100")
    public static Object arraysJoin(JavaSparkContext context) {
        JavaPairRDD<byte[], Integer> many =
                context.parallelize(range(100), 6).mapToPair(n -> new Tuple2<>(new byte[] {(byte) (n % 2)}, n));
        return many.join(many.filter(pair -> pair._2() < 2)).count();
    }

    @Gives("[5, 5, 5]")
    public static Object numbersMatchByEquals(JavaSparkContext context) {
        List<Object> keys = List.of(1, 1L, 0.0, -0.0, Double.NaN);
        return groupCounts(context, n -> keys.get(n % keys.size()));
    }

    @Gives("sound")
    public static Object hashThatDiffersBetweenJvms(JavaSparkContext context) {
        return rightOrRefused(context, 12, Dated.class, n -> new Dated(Month.of(1 + n % 12)));
    }

    /** With one key nearly everywhere and few partitions, a misplaced key is rare, and so is easily missed. */
    @Gives("[sound]")
    public static Object hashThatDiffersBetweenJvmsWithSkew(JavaSparkContext context) {
        Set<Object> outcomes = new HashSet<>();
        for (int round = 0; round < 60; round++) {
            String name = "name" + round;
            try {
                long groups = context.parallelize(range(3000), 3)
                        .mapToPair(n -> new Tuple2<>(new Named(Month.of(n % 100 == 99 ? 2 : 1), name), 1))
                        .groupByKey(2)
                        .count();
                outcomes.add(groups == 2 ? "sound" : groups);
            } catch (Exception e) {
                outcomes.add(String.valueOf(e.getMessage()).contains(Named.class.getName()) ? "sound" : e);
            }
        }
        return outcomes;
    }

    @Gives("sound")
    public static Object hashThatDiffersBetweenCopies(JavaSparkContext context) {
        return rightOrRefused(context, 2, HashedByAddress.class, n -> new HashedByAddress(n % 2));
    }

    private static Object rightOrRefused(
            JavaSparkContext context, long groups, Class<?> type, Function<Integer, Object> key) {
        try {
            List<Long> counts = groupCounts(context, key);
            return counts.equals(List.of(groups, groups, groups)) ? "sound" : counts;
        } catch (Exception e) {
            return String.valueOf(e.getMessage()).contains(type.getName()) ? "sound" : e;
        }
    }

    private static List<Long> groupCounts(JavaSparkContext context, Function<Integer, Object> key) {
        JavaPairRDD<Object, Integer> pairs =
                context.parallelize(range(600), 6).mapToPair(n -> new Tuple2<>(key.call(n), 1));
        return List.of(
                pairs.reduceByKey(Integer::sum).count(),
                pairs.groupByKey().count(),
                pairs.keys().distinct().count());
    }

    private record Named(Month month, String name) implements Serializable {}

    private record Dated(Month month) implements Serializable {}

    private record HashedByAddress(int number) implements Serializable {
        @Override
        public boolean equals(Object other) {
            return other instanceof HashedByAddress key && key.number == number;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Keyed.pairs;
import static dev.iskra.tests.jobs.Keyed.placed;
import static dev.iskra.tests.jobs.Keyed.withNulls;
import static dev.iskra.tests.jobs.Observe.sorted;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Product;
import scala.Tuple2;

/** The operators that match several RDDs: cogroups, outer joins and set operations. */
public final class Cogroups {
    private Cogroups() {}

    public static Object ofTwo(JavaSparkContext context) {
        JavaPairRDD<String, Integer> left = pairs(context, 6, 4, 2);
        JavaPairRDD<String, Integer> right = pairs(context, 5, 2, 4);
        return List.of(
                groups(left.cogroup(right)),
                groups(right.cogroup(left, 3)),
                groups(left.cogroup(withNulls(context), new Keyed.ByParity())),
                groups(left.groupWith(left)),
                groups(left.partitionBy(new HashPartitioner(3)).cogroup(right)),
                groups(left.cogroup(JavaPairRDD.fromJavaRDD(context.<Tuple2<String, Integer>>emptyRDD()))));
    }

    public static Object ofThreeAndFour(JavaSparkContext context) {
        JavaPairRDD<String, Integer> first = pairs(context, 3, 2, 1);
        JavaPairRDD<String, Integer> second = pairs(context, 4, 4, 2);
        JavaPairRDD<String, Integer> third = withNulls(context);
        JavaPairRDD<String, Integer> fourth = pairs(context, 2, 1, 1).partitionBy(new HashPartitioner(3));
        return List.of(
                groups(first.cogroup(second, third)),
                groups(first.cogroup(second, third, 3)),
                groups(first.cogroup(second, third, new Keyed.ByParity())),
                groups(first.groupWith(third, second)),
                groups(first.cogroup(second, third, fourth)),
                groups(first.cogroup(second, third, fourth, 1)),
                groups(first.cogroup(second, third, fourth, new Keyed.ByParity())),
                groups(fourth.groupWith(third, second, first)));
    }

    public static Object groupsCanBeCollectedAndReadTwice(JavaSparkContext context) {
        Tuple2<Iterable<Integer>, Iterable<Integer>> groups = pairs(context, 3, 1, 2)
                .cogroup(pairs(context, 0, 1, 1))
                .collect()
                .get(0)
                ._2();
        return List.of(
                sorted(groups._1()), sorted(groups._1()), ((Collection<Integer>) groups._1()).size(), groups._2());
    }

    public static Object leftOuterJoin(JavaSparkContext context) {
        JavaPairRDD<String, Integer> left = pairs(context, 6, 4, 2);
        JavaPairRDD<String, Integer> right = pairs(context, 3, 2, 3);
        return List.of(
                placed(left.leftOuterJoin(right)),
                placed(right.leftOuterJoin(left, 4)),
                placed(left.leftOuterJoin(pairs(context, 0, 1, 1), new Keyed.ByParity())),
                placed(withNulls(context).leftOuterJoin(right)));
    }

    public static Object rightOuterJoin(JavaSparkContext context) {
        JavaPairRDD<String, Integer> left = pairs(context, 3, 2, 3);
        JavaPairRDD<String, Integer> right = pairs(context, 6, 4, 2);
        return List.of(
                placed(left.rightOuterJoin(right)),
                placed(right.rightOuterJoin(left, 4)),
                placed(left.rightOuterJoin(withNulls(context), new Keyed.ByParity())));
    }

    public static Object fullOuterJoin(JavaSparkContext context) {
        JavaPairRDD<String, Integer> left = pairs(context, 6, 3, 2);
        JavaPairRDD<String, Integer> right =
                pairs(context, 8, 5, 3).filter(pair -> !pair._1().equals("k0"));
        return List.of(
                placed(left.fullOuterJoin(right)),
                placed(right.fullOuterJoin(left, 4)),
                placed(left.fullOuterJoin(withNulls(context).mapValues(n -> 1), new Keyed.ByParity())));
    }

    public static Object nullValueOnTheOptionalSide(JavaSparkContext context) {
        JavaPairRDD<String, Integer> plain = pairs(context, 3, 3, 1);
        return List.of(
                outcome(plain.leftOuterJoin(withNulls(context))),
                outcome(withNulls(context).rightOuterJoin(plain)),
                outcome(withNulls(context).fullOuterJoin(plain)));
    }

    public static Object optionalsReachTheDriver(JavaSparkContext context) {
        return pairs(context, 2, 2, 1).leftOuterJoin(pairs(context, 1, 1, 1)).sortByKey().values().collect().stream()
                .map(row -> List.of(
                        row._2(),
                        row._2().isPresent(),
                        row._2().or(-1),
                        row._2().equals(org.apache.spark.api.java.Optional.empty())))
                .toList();
    }

    public static Object intersection(JavaSparkContext context) {
        JavaRDD<Integer> left = context.parallelize(Arrays.asList(1, 1, 2, null, 3, 4), 2);
        JavaRDD<Integer> right = context.parallelize(Arrays.asList(1, 1, null, 4, 5), 3);
        return List.of(
                placed(left.intersection(right)),
                placed(left.intersection(context.emptyRDD())),
                placed(pairs(context, 6, 2, 2).intersection(pairs(context, 9, 4, 1))));
    }

    public static Object subtract(JavaSparkContext context) {
        JavaRDD<Integer> left = context.parallelize(Arrays.asList(1, 1, 2, 2, null, 3, 4), 2);
        JavaRDD<Integer> right = context.parallelize(List.of(1, 4, 5), 3);
        return List.of(
                placed(left.subtract(right)),
                placed(right.subtract(left, 4)),
                placed(left.subtract(right, new Keyed.ByParity())),
                placed(left.subtract(left)));
    }

    public static Object subtractPairs(JavaSparkContext context) {
        JavaPairRDD<String, Integer> left = pairs(context, 8, 4, 2);
        JavaPairRDD<String, Integer> right = pairs(context, 6, 2, 3);
        return List.of(
                placed(left.subtract(right)),
                placed(left.subtract(right, 3)),
                placed(left.subtract(right, new Keyed.ByParity())),
                placed(left.partitionBy(new HashPartitioner(3)).subtract(right)));
    }

    public static Object subtractByKey(JavaSparkContext context) {
        JavaPairRDD<String, Integer> left = pairs(context, 8, 4, 2);
        JavaPairRDD<String, Integer> right = pairs(context, 6, 2, 3);
        return List.of(
                placed(left.subtractByKey(right)),
                placed(left.subtractByKey(withNulls(context), 3)),
                placed(withNulls(context).subtractByKey(right, new Keyed.ByParity())),
                placed(left.partitionBy(new HashPartitioner(5)).subtractByKey(right)));
    }

    private static String outcome(JavaPairRDD<?, ?> rdd) {
        try {
            return placed(rdd);
        } catch (Exception e) {
            return e.getClass().getName();
        }
    }

    private static <G extends Product> String groups(JavaPairRDD<String, G> cogrouped) {
        return placed(cogrouped.mapValues(groups -> IntStream.range(0, groups.productArity())
                .mapToObj(side -> sorted((Iterable<?>) groups.productElement(side)))
                .toList()));
    }
}

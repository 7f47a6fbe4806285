package dev.iskra.tests.spark2;

import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.spark.Accumulable;
import org.apache.spark.AccumulableParam;
import org.apache.spark.Accumulator;
import org.apache.spark.AccumulatorParam;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Uses the calls that Spark has dropped since 2.2, and prints a line for each. */
@SuppressWarnings({"deprecation", "serial"})
public final class Spark2Job {
    private Spark2Job() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
            JavaRDD<Integer> numbers = context.parallelize(List.of(1, 2, 3, 4), 3);
            accumulate(context, numbers);

            JavaPairRDD<Integer, Integer> pairs = numbers.mapToPair(n -> new Tuple2<>(n % 2, n));
            System.out.println(
                    "union " + context.union(numbers, List.of(numbers)).collect());
            System.out.println("flatMapValues "
                    + new TreeMap<>(context.union(pairs, List.of(pairs))
                            .flatMapValues(n -> List.of(n, n * 10))
                            .reduceByKey(Integer::sum)
                            .collectAsMap()));
        }
    }

    private static void accumulate(JavaSparkContext context, JavaRDD<Integer> numbers) {
        Accumulator<Integer> sum = context.intAccumulator(100, "sum");
        Accumulator<Integer> count = context.accumulator(0);
        Accumulator<Double> halves = context.doubleAccumulator(0.25);
        Accumulator<Long> product = context.accumulator(10L, new Product());
        Accumulable<TreeSet<Integer>, Integer> seen = context.accumulable(new TreeSet<>(List.of(9)), new Members());
        for (int round = 0; round < 2; round++) {
            numbers.foreach(n -> {
                sum.add(n);
                count.add(1);
                halves.add(n / 2.0);
                product.add((long) n);
                seen.add(n);
            });
        }
        System.out.println("accumulators " + List.of(sum.value(), sum.name().get(), count, halves, product, seen));

        sum.setValue(7);
        List<Integer> local = numbers.map(n -> {
                    sum.add(n);
                    return sum.localValue();
                })
                .collect();
        System.out.println("local values " + local + ", then " + sum.value());
        try {
            numbers.foreach(n -> sum.value());
        } catch (Exception e) {
            System.out.println("reading in a task " + (e instanceof SparkException) + " "
                    + e.getCause().getClass().getSimpleName());
        }
    }

    private static final class Product implements AccumulatorParam<Long> {
        @Override
        public Long addAccumulator(Long product, Long factor) {
            return product * factor;
        }

        @Override
        public Long addInPlace(Long product, Long other) {
            return product * other;
        }

        @Override
        public Long zero(Long initial) {
            return 1L;
        }
    }

    @SuppressWarnings("NonApiType")
    private static final class Members implements AccumulableParam<TreeSet<Integer>, Integer> {
        @Override
        public TreeSet<Integer> addAccumulator(TreeSet<Integer> members, Integer member) {
            members.add(member);
            return members;
        }

        @Override
        public TreeSet<Integer> addInPlace(TreeSet<Integer> members, TreeSet<Integer> others) {
            members.addAll(others);
            return members;
        }

        @Override
        public TreeSet<Integer> zero(TreeSet<Integer> initial) {
            return new TreeSet<>();
        }
    }
}

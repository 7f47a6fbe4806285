package dev.iskra.examples;

import java.io.Serializable;
import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Finds the centres of K clusters in a file that has a point on each line, as numbers with white space between. */
public final class KMeans {
    private static final int MAX_ROUNDS = 100;

    /** Some points, added up. */
    private record Sum(double[] coordinates, long count) implements Serializable {
        Sum plus(Sum other) {
            double[] total = new double[coordinates.length];
            Arrays.setAll(total, i -> coordinates[i] + other.coordinates[i]);
            return new Sum(total, count + other.count);
        }

        double[] mean() {
            return Arrays.stream(coordinates).map(total -> total / count).toArray();
        }
    }

    private KMeans() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            System.err.println("Usage: KMeans POINTS K");
            System.exit(2);
        }

        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("K-means"))) {
            JavaRDD<double[]> points = context.textFile(args[0])
                    .filter(line -> !line.isBlank())
                    .map(line -> Arrays.stream(line.strip().split("\\s+", -1))
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .cache();
            double[][] centres =
                    points.takeSample(false, Integer.parseInt(args[1]), 1).toArray(new double[0][]);
            for (int round = 0; round < MAX_ROUNDS; round++) {
                double[][] before = centres.clone();
                points.mapToPair(point -> new Tuple2<>(nearest(point, before), new Sum(point, 1)))
                        .reduceByKey(Sum::plus)
                        .collectAsMap()
                        .forEach((cluster, sum) -> centres[cluster] = sum.mean());
                if (Arrays.deepEquals(before, centres)) {
                    break;
                }
            }
            Arrays.stream(centres).sorted(Arrays::compare).map(Arrays::toString).forEach(System.out::println);
        }
    }

    private static int nearest(double[] point, double[][] centres) {
        int best = 0;
        for (int i = 0; i < centres.length; i++) {
            if (squaredDistance(point, centres[i]) < squaredDistance(point, centres[best])) {
                best = i;
            }
        }
        return best;
    }

    private static double squaredDistance(double[] left, double[] right) {
        if (left.length != right.length) {
            throw new IllegalArgumentException(
                    "Points differ in length: " + Arrays.toString(left) + " and " + Arrays.toString(right));
        }
        double sum = 0;
        for (int i = 0; i < left.length; i++) {
            sum += (left[i] - right[i]) * (left[i] - right[i]);
        }
        return sum;
    }
}

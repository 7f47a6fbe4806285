package dev.iskra.benchmarks.jobs;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Clusters cached points. Their coordinates are whole numbers, so that any order gives the same sums. */
public final class KMeans {
    private static final int CLUSTERS = 10;
    private static final int ITERATIONS = 10;

    private KMeans() {}

    public static void main(String[] args) {
        Rounds.run("k-means", args, KMeans::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {

        JavaRDD<double[]> points =
                context.textFile(inputs.get(0)).map(KMeans::parse).cache();
        double[][] centres = points.take(CLUSTERS).toArray(double[][]::new);
        for (int i = 0; i < ITERATIONS; i++) {
            double[][] current = centres.clone();
            Map<Integer, Tuple2<double[], Long>> sums = points.mapToPair(
                            point -> new Tuple2<>(nearest(current, point), new Tuple2<>(point, 1L)))
                    .reduceByKey((a, b) -> new Tuple2<>(plus(a._1(), b._1()), a._2() + b._2()))
                    .collectAsMap();
            sums.forEach((cluster, sum) -> centres[cluster] =
                    Arrays.stream(sum._1()).map(total -> total / sum._2()).toArray());
        }
        points.unpersist();
        return Integer.toHexString(Arrays.deepHashCode(centres));
    }

    private static double[] parse(String line) {
        String[] fields = line.split(" ", -1);
        double[] point = new double[fields.length];
        for (int i = 0; i < point.length; i++) {
            point[i] = Double.parseDouble(fields[i]);
        }
        return point;
    }

    private static int nearest(double[][] centres, double[] point) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int centre = 0; centre < centres.length; centre++) {
            double distance = 0;
            for (int i = 0; i < point.length; i++) {
                double gap = point[i] - centres[centre][i];
                distance += gap * gap;
            }
            if (distance < least) {
                least = distance;
                nearest = centre;
            }
        }
        return nearest;
    }

    private static double[] plus(double[] a, double[] b) {
        double[] sum = new double[a.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = a[i] + b[i];
        }
        return sum;
    }
}

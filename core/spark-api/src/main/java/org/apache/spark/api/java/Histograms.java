package org.apache.spark.api.java;

import java.util.Arrays;
import org.apache.spark.SparkUnsupportedOperationException;
import org.apache.spark.util.StatCounter;

/** Counts doubles into buckets. Each includes its lower edge, and the last its upper one too. */
final class Histograms {
    private Histograms() {}

    static double[] evenEdges(StatCounter stats, int buckets) {
        double span = stats.max() - stats.min();
        if (!Double.isFinite(stats.min()) || !Double.isFinite(stats.max())) {
            throw new SparkUnsupportedOperationException(
                    "Histogram on either an empty RDD or RDD containing +/-infinity or NaN");
        }
        double[] edges = new double[span == 0 ? 2 : Math.max(0, buckets) + 1];
        Arrays.setAll(edges, i -> i + 1 == edges.length ? stats.max() : stats.min() + i * span / buckets);
        return edges;
    }

    static long[] count(JavaDoubleRDD values, double[] edges, boolean even) {
        if (edges.length < 2) {
            throw new IllegalArgumentException("buckets array must have at least two elements");
        }
        return values.aggregate(
                new long[edges.length - 1],
                (counts, value) -> {
                    if (value >= edges[0] && value <= edges[edges.length - 1]) {
                        counts[Math.min(counts.length - 1, bucketOf(value, edges, even))]++;
                    }
                    return counts;
                },
                (counts, more) -> {
                    Arrays.setAll(counts, i -> counts[i] + more[i]);
                    return counts;
                });
    }

    private static int bucketOf(double value, double[] edges, boolean even) {
        if (even) {
            return (int) ((value - edges[0]) / (edges[edges.length - 1] - edges[0]) * (edges.length - 1));
        }
        int found = Arrays.binarySearch(edges, value);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }
}

package org.apache.spark.util;

import java.io.Serializable;
import scala.collection.IterableOnce;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;

/** Count, mean and spread in one pass, by Welford's method, which does not cancel large sums against each other. */
public class StatCounter implements Serializable {
    private static final long serialVersionUID = 1;

    private long count;
    private double mean;
    private double squaredDeviations;
    private double max = Double.NEGATIVE_INFINITY;
    private double min = Double.POSITIVE_INFINITY;

    public StatCounter() {}

    public StatCounter(IterableOnce<Object> values) {
        merge(values);
    }

    public static StatCounter apply(IterableOnce<Object> values) {
        return new StatCounter(values);
    }

    public static StatCounter apply(Seq<Object> values) {
        return new StatCounter(values);
    }

    public StatCounter merge(IterableOnce<Object> values) {
        for (Iterator<Object> each = values.iterator(); each.hasNext(); ) {
            merge((double) each.next());
        }
        return this;
    }

    public StatCounter merge(double value) {
        double deviation = value - mean;
        mean += deviation / (double) ++count;
        squaredDeviations += deviation * (value - mean);
        max = Math.max(max, value);
        min = Math.min(min, value);
        return this;
    }

    public StatCounter merge(StatCounter other) {
        if (other.count == 0) {
            return this;
        }
        double ours = (double) count;
        double theirs = (double) other.count;
        double gap = other.mean - mean;
        mean = count == 0 ? other.mean : (mean * ours + other.mean * theirs) / (ours + theirs);
        squaredDeviations += other.squaredDeviations + (count == 0 ? 0 : gap * gap * ours * theirs / (ours + theirs));
        count += other.count;
        max = Math.max(max, other.max);
        min = Math.min(min, other.min);
        return this;
    }

    public StatCounter copy() {
        return new StatCounter().merge(this);
    }

    public long count() {
        return count;
    }

    public double mean() {
        return mean;
    }

    public double sum() {
        return (double) count * mean;
    }

    public double max() {
        return max;
    }

    public double min() {
        return min;
    }

    public double variance() {
        return popVariance();
    }

    public double popVariance() {
        return count == 0 ? Double.NaN : squaredDeviations / (double) count;
    }

    public double sampleVariance() {
        return count <= 1 ? Double.NaN : squaredDeviations / (double) (count - 1);
    }

    public double stdev() {
        return popStdev();
    }

    public double popStdev() {
        return Math.sqrt(popVariance());
    }

    public double sampleStdev() {
        return Math.sqrt(sampleVariance());
    }

    @Override
    public String toString() {
        return "(count: %d, mean: %f, stdev: %f, max: %f, min: %f)".formatted(count, mean, stdev(), max, min);
    }
}

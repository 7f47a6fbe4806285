package org.apache.spark.util;

import java.io.Serializable;
import scala.collection.IterableOnce;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;

/** Count, mean and spread in one pass, by Welford's method, which does not cancel large sums against each other. */
public class StatCounter implements Serializable {
    /** This and the fields' names are Spark's, so that each reads the other's object files. */
    private static final long serialVersionUID = 3947683988221751428L;

    private long n;
    private double mu;

    /** The sum of the squared deviations from the mean, mu. */
    private double m2;

    private double maxValue = Double.NEGATIVE_INFINITY;
    private double minValue = Double.POSITIVE_INFINITY;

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
        double deviation = value - mu;
        mu += deviation / (double) ++n;
        m2 += deviation * (value - mu);
        maxValue = Math.max(maxValue, value);
        minValue = Math.min(minValue, value);
        return this;
    }

    public StatCounter merge(StatCounter other) {
        if (other.n == 0) {
            return this;
        }
        double ours = (double) n;
        double theirs = (double) other.n;
        double gap = other.mu - mu;
        mu = n == 0 ? other.mu : (mu * ours + other.mu * theirs) / (ours + theirs);
        m2 += other.m2 + (n == 0 ? 0 : gap * gap * ours * theirs / (ours + theirs));
        n += other.n;
        maxValue = Math.max(maxValue, other.maxValue);
        minValue = Math.min(minValue, other.minValue);
        return this;
    }

    public StatCounter copy() {
        return new StatCounter().merge(this);
    }

    public long count() {
        return n;
    }

    public double mean() {
        return mu;
    }

    public double sum() {
        return (double) n * mu;
    }

    public double max() {
        return maxValue;
    }

    public double min() {
        return minValue;
    }

    public double variance() {
        return popVariance();
    }

    public double popVariance() {
        return n == 0 ? Double.NaN : m2 / (double) n;
    }

    public double sampleVariance() {
        return n <= 1 ? Double.NaN : m2 / (double) (n - 1);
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
        return "(count: %d, mean: %f, stdev: %f, max: %f, min: %f)".formatted(n, mu, stdev(), maxValue, minValue);
    }
}

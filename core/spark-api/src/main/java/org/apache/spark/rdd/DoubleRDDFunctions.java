package org.apache.spark.rdd;

import dev.iskra.driver.Estimates;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.spark.api.java.JavaDoubleRDD;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.util.StatCounter;
import scala.Tuple2;

/** The statistics of an RDD of numbers. */
public class DoubleRDDFunctions implements Serializable {
    private static final long serialVersionUID = 1;
    private final JavaDoubleRDD doubles;

    public DoubleRDDFunctions(RDD<Object> rdd) {
        doubles = new JavaDoubleRDD(rdd);
    }

    public StatCounter stats() {
        return doubles.stats();
    }

    public double sum() {
        return doubles.sum();
    }

    public double mean() {
        return doubles.mean();
    }

    public double variance() {
        return doubles.variance();
    }

    public double popVariance() {
        return doubles.popVariance();
    }

    public double sampleVariance() {
        return doubles.sampleVariance();
    }

    public double stdev() {
        return doubles.stdev();
    }

    public double popStdev() {
        return doubles.popStdev();
    }

    public double sampleStdev() {
        return doubles.sampleStdev();
    }

    public PartialResult<BoundedDouble> sumApprox(long timeout, double confidence) {
        return doubles.sumApprox(timeout, confidence);
    }

    public double sumApprox$default$2() {
        return Estimates.DEFAULT_CONFIDENCE;
    }

    public PartialResult<BoundedDouble> meanApprox(long timeout, double confidence) {
        return doubles.meanApprox(timeout, confidence);
    }

    public double meanApprox$default$2() {
        return Estimates.DEFAULT_CONFIDENCE;
    }

    public Tuple2<double[], long[]> histogram(int bucketCount) {
        return doubles.histogram(bucketCount);
    }

    public long[] histogram(double[] buckets, boolean evenBuckets) {
        return doubles.histogram(Arrays.stream(buckets).boxed().toArray(Double[]::new), evenBuckets);
    }

    public boolean histogram$default$2() {
        return false;
    }
}

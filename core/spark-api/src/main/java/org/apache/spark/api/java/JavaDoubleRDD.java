package org.apache.spark.api.java;

import dev.iskra.driver.Estimates;
import java.util.Arrays;
import java.util.Comparator;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.partial.BoundedDouble;
import org.apache.spark.partial.PartialResult;
import org.apache.spark.rdd.RDD;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.StatCounter;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** An RDD of doubles, with statistics. */
public class JavaDoubleRDD extends AbstractJavaRDDLike<Double, JavaDoubleRDD> {
    private static final long serialVersionUID = 1;
    private static final Function2<StatCounter, Double, StatCounter> ADD =
            (stats, value) -> stats.merge(value.doubleValue());
    private static final Function2<StatCounter, StatCounter, StatCounter> MERGE = (stats, more) -> stats.merge(more);

    private final RDD<Double> rdd;

    public JavaDoubleRDD(RDD<Object> rdd) {
        this.rdd = Engine.typed(rdd.iskraAs(Double.class));
    }

    public static JavaDoubleRDD fromRDD(RDD<Object> rdd) {
        return new JavaDoubleRDD(rdd);
    }

    public static RDD<Object> toRDD(JavaDoubleRDD rdd) {
        return rdd.srdd();
    }

    static JavaDoubleRDD of(JavaRDD<Double> doubles) {
        return new JavaDoubleRDD(Engine.<RDD<Object>>typed(doubles.rdd()));
    }

    public RDD<Object> srdd() {
        return Engine.typed(rdd.iskraAs(double.class));
    }

    @Override
    public RDD<Double> rdd() {
        return rdd;
    }

    @Override
    public JavaDoubleRDD wrapRDD(RDD<Double> other) {
        return of(other.toJavaRDD());
    }

    @Override
    public Double first() {
        return super.first();
    }

    public JavaDoubleRDD cache() {
        return of(plain().cache());
    }

    public JavaDoubleRDD persist(StorageLevel level) {
        return of(plain().persist(level));
    }

    public JavaDoubleRDD unpersist() {
        return of(plain().unpersist());
    }

    public JavaDoubleRDD unpersist(boolean blocking) {
        return of(plain().unpersist(blocking));
    }

    public JavaDoubleRDD setName(String name) {
        return of(plain().setName(name));
    }

    public JavaDoubleRDD distinct() {
        return of(plain().distinct());
    }

    public JavaDoubleRDD distinct(int numPartitions) {
        return of(plain().distinct(numPartitions));
    }

    public JavaDoubleRDD filter(Function<Double, Boolean> function) {
        return of(plain().filter(function));
    }

    public JavaDoubleRDD coalesce(int numPartitions) {
        return of(plain().coalesce(numPartitions));
    }

    public JavaDoubleRDD coalesce(int numPartitions, boolean shuffle) {
        return of(plain().coalesce(numPartitions, shuffle));
    }

    public JavaDoubleRDD repartition(int numPartitions) {
        return of(plain().repartition(numPartitions));
    }

    public JavaDoubleRDD subtract(JavaDoubleRDD other) {
        return of(plain().subtract(other.plain()));
    }

    public JavaDoubleRDD subtract(JavaDoubleRDD other, int numPartitions) {
        return of(plain().subtract(other.plain(), numPartitions));
    }

    public JavaDoubleRDD subtract(JavaDoubleRDD other, Partitioner partitioner) {
        return of(plain().subtract(other.plain(), partitioner));
    }

    public JavaDoubleRDD union(JavaDoubleRDD other) {
        return of(plain().union(other.plain()));
    }

    public JavaDoubleRDD intersection(JavaDoubleRDD other) {
        return of(plain().intersection(other.plain()));
    }

    public Double sum() {
        return fold(0.0, Double::sum);
    }

    public Double min() {
        return min(Comparator.<Double>naturalOrder());
    }

    public Double max() {
        return max(Comparator.<Double>naturalOrder());
    }

    public StatCounter stats() {
        return aggregate(new StatCounter(), ADD, MERGE);
    }

    public Double mean() {
        return stats().mean();
    }

    public Double variance() {
        return stats().variance();
    }

    public Double popVariance() {
        return stats().popVariance();
    }

    public Double sampleVariance() {
        return stats().sampleVariance();
    }

    public Double stdev() {
        return stats().stdev();
    }

    public Double popStdev() {
        return stats().popStdev();
    }

    public Double sampleStdev() {
        return stats().sampleStdev();
    }

    public Tuple2<double[], long[]> histogram(int bucketCount) {
        StatCounter stats = Engine.typed(Engine.aggregates(this)
                .lookAhead(Engine.node(this), new StatCounter(), Engine.typed(ADD), Engine.typed(MERGE)));
        double[] edges = Histograms.evenEdges(stats, bucketCount);
        return new Tuple2<>(edges, Histograms.count(this, edges, true));
    }

    public long[] histogram(double[] buckets) {
        return Histograms.count(this, buckets, false);
    }

    public long[] histogram(Double[] buckets, boolean evenBuckets) {
        return Histograms.count(
                this, Arrays.stream(buckets).mapToDouble(Double::doubleValue).toArray(), evenBuckets);
    }

    @Override
    public ClassTag<Double> classTag() {
        return ClassTag.apply(Double.class);
    }

    public JavaDoubleRDD sample(boolean withReplacement, Double fraction) {
        return of(plain().sample(withReplacement, fraction));
    }

    public JavaDoubleRDD sample(boolean withReplacement, Double fraction, long seed) {
        return of(plain().sample(withReplacement, fraction, seed));
    }

    public PartialResult<BoundedDouble> sumApprox(long timeout) {
        return sumApprox(timeout, Estimates.DEFAULT_CONFIDENCE);
    }

    public PartialResult<BoundedDouble> sumApprox(long timeout, Double confidence) {
        return Engine.estimates(this).sum(Engine.node(this), timeout, confidence);
    }

    public PartialResult<BoundedDouble> meanApprox(long timeout) {
        return meanApprox(timeout, Estimates.DEFAULT_CONFIDENCE);
    }

    public PartialResult<BoundedDouble> meanApprox(long timeout, Double confidence) {
        return Engine.estimates(this).mean(Engine.node(this), timeout, confidence);
    }

    private JavaRDD<Double> plain() {
        return rdd.toJavaRDD();
    }
}

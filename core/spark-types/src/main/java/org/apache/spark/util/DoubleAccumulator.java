package org.apache.spark.util;

/** The sum, count and mean of floating-point numbers. */
public class DoubleAccumulator extends AccumulatorV2<Double, Double> {
    private static final long serialVersionUID = 1;

    private double sum;
    private long count;

    @Override
    public boolean isZero() {
        return sum == 0 && count == 0;
    }

    @Override
    public DoubleAccumulator copy() {
        DoubleAccumulator copy = new DoubleAccumulator();
        copy.sum = sum;
        copy.count = count;
        return copy;
    }

    @Override
    public void reset() {
        sum = 0;
        count = 0;
    }

    @Override
    public void add(Double value) {
        sum += value;
        count++;
    }

    public void add(double value) {
        sum += value;
        count++;
    }

    public long count() {
        return count;
    }

    public double sum() {
        return sum;
    }

    public double avg() {
        return sum / count;
    }

    @Override
    public void merge(AccumulatorV2<Double, Double> other) {
        DoubleAccumulator added = sameKind(DoubleAccumulator.class, other);
        sum += added.sum;
        count += added.count;
    }

    public void setValue(double value) {
        sum = value;
    }

    @Override
    public Double value() {
        return sum;
    }
}

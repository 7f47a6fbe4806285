package org.apache.spark.util;

/** The sum, count and mean of whole numbers. */
public class LongAccumulator extends AccumulatorV2<Long, Long> {
    private static final long serialVersionUID = 1;

    private long sum;
    private long count;

    @Override
    public boolean isZero() {
        return sum == 0 && count == 0;
    }

    @Override
    public LongAccumulator copy() {
        LongAccumulator copy = new LongAccumulator();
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
    public void add(Long value) {
        sum += value;
        count++;
    }

    public void add(long value) {
        sum += value;
        count++;
    }

    public long count() {
        return count;
    }

    public long sum() {
        return sum;
    }

    public double avg() {
        return (double) sum / count;
    }

    @Override
    public void merge(AccumulatorV2<Long, Long> other) {
        LongAccumulator added = sameKind(LongAccumulator.class, other);
        sum += added.sum;
        count += added.count;
    }

    public void setValue(long value) {
        sum = value;
    }

    @Override
    public Long value() {
        return sum;
    }
}

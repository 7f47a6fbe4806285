package org.apache.spark;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.NumericRange;
import scala.collection.immutable.Range;
import scala.collection.immutable.Seq;

/** Whole numbers in steps, which tasks count out: as Integers if {@code narrow}, else as Longs. */
record LongRange(long first, long step, long count, boolean narrow) implements Serializable {
    static LongRange of(long start, long end, long step) {
        if (step == 0) {
            throw new IllegalArgumentException("The step of a range cannot be 0");
        }
        BigDecimal span = BigDecimal.valueOf(end).subtract(BigDecimal.valueOf(start));
        BigInteger count = span.divide(BigDecimal.valueOf(step), 0, RoundingMode.CEILING)
                .toBigInteger()
                .max(BigInteger.ZERO);
        return new LongRange(start, step, count.longValue(), false);
    }

    /** Null unless it is a Scala range of Ints or Longs. */
    static @Nullable LongRange of(Seq<?> records) {
        if (records instanceof Range range) {
            return new LongRange(range.start(), range.step(), range.length(), true);
        }
        return records instanceof NumericRange<?> range && range.start() instanceof Long start
                ? new LongRange(start, (Long) range.step(), range.length(), false)
                : null;
    }

    RDD<Object> toRdd(SparkContext context, int slices) {
        // The widest range has more numbers than a signed long can count.
        BigInteger all = new BigInteger(Long.toUnsignedString(count));
        List<LongRange> ranges = new ArrayList<>();
        long from = 0;
        for (int slice = 0; slice < slices; slice++) {
            long to = all.multiply(BigInteger.valueOf(slice + 1L))
                    .divide(BigInteger.valueOf(slices))
                    .longValue();
            ranges.add(new LongRange(first + from * step, step, to - from, narrow));
            from = to;
        }
        return new JavaSparkContext(context)
                .parallelize(ranges, slices)
                .flatMap(LongRange::numbers)
                .rdd();
    }

    private Iterator<Object> numbers() {
        return new Iterator<>() {
            private long index;

            @Override
            public boolean hasNext() {
                return index != count;
            }

            @Override
            public Object next() {
                if (index == count) {
                    throw new NoSuchElementException();
                }
                long number = first + index++ * step;
                if (narrow) {
                    return (int) number;
                }
                return number;
            }
        };
    }
}

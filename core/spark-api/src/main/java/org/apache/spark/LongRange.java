package org.apache.spark;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;

/** One partition of {@link SparkContext#range}. */
record LongRange(long first, long step, long count) implements Serializable {
    static List<LongRange> slices(long start, long end, long step, int slices) {
        if (step == 0) {
            throw new IllegalArgumentException("The step of a range cannot be 0");
        }
        BigDecimal span = BigDecimal.valueOf(end).subtract(BigDecimal.valueOf(start));
        BigInteger count = span.divide(BigDecimal.valueOf(step), 0, RoundingMode.CEILING)
                .toBigInteger()
                .max(BigInteger.ZERO);
        List<LongRange> ranges = new ArrayList<>();
        long from = 0;
        for (int slice = 0; slice < slices; slice++) {
            long to = count.multiply(BigInteger.valueOf(slice + 1L))
                    .divide(BigInteger.valueOf(slices))
                    .longValue();
            ranges.add(new LongRange(start + from * step, step, to - from));
            from = to;
        }
        return ranges;
    }

    Iterator<Object> numbers() {
        return LongStream.range(0, count)
                .<Object>mapToObj(index -> first + index * step)
                .iterator();
    }
}

package org.apache.spark.api.java;

import org.apache.spark.AccumulatorParam;

/** What Spark 2's {@code intAccumulator} adds with. */
record IntSum() implements AccumulatorParam<Integer> {
    @Override
    public Integer addInPlace(Integer sum, Integer other) {
        return sum + other;
    }

    @Override
    public Integer zero(Integer initialValue) {
        return 0;
    }
}

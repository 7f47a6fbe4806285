package org.apache.spark.api.java;

import org.apache.spark.AccumulatorParam;

/** What Spark 2's {@code doubleAccumulator} adds with. */
record DoubleSum() implements AccumulatorParam<Double> {
    @Override
    public Double addInPlace(Double sum, Double other) {
        return sum + other;
    }

    @Override
    public Double zero(Double initialValue) {
        return 0.0;
    }
}

package org.apache.spark;

import scala.Option;

/** Spark 2's accumulator whose terms and value are of one type. */
public class Accumulator<T> extends Accumulable<T, T> {
    private static final long serialVersionUID = 1;

    /** Updates of failed tasks never count, whatever the last argument says. */
    public Accumulator(T initialValue, AccumulatorParam<T> param, Option<String> name, boolean countFailedValues) {
        super(initialValue, param, name);
    }
}

package org.apache.spark.api.java;

import org.apache.spark.Accumulable;
import org.apache.spark.AccumulableParam;
import org.apache.spark.Accumulator;
import org.apache.spark.AccumulatorParam;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** The context's calls that make the accumulators of Spark 2, which later versions lack. */
interface Spark2Accumulators {
    default Accumulator<Integer> intAccumulator(int initialValue) {
        return intAccumulator(initialValue, null);
    }

    default Accumulator<Integer> intAccumulator(int initialValue, @Nullable String name) {
        return accumulator(initialValue, name, new IntSum());
    }

    default Accumulator<Double> doubleAccumulator(double initialValue) {
        return doubleAccumulator(initialValue, null);
    }

    default Accumulator<Double> doubleAccumulator(double initialValue, @Nullable String name) {
        return accumulator(initialValue, name, new DoubleSum());
    }

    default Accumulator<Integer> accumulator(int initialValue) {
        return intAccumulator(initialValue, null);
    }

    default Accumulator<Integer> accumulator(int initialValue, @Nullable String name) {
        return intAccumulator(initialValue, name);
    }

    default Accumulator<Double> accumulator(double initialValue) {
        return doubleAccumulator(initialValue, null);
    }

    default Accumulator<Double> accumulator(double initialValue, @Nullable String name) {
        return doubleAccumulator(initialValue, name);
    }

    default <T> Accumulator<T> accumulator(T initialValue, AccumulatorParam<T> param) {
        return accumulator(initialValue, null, param);
    }

    default <T> Accumulator<T> accumulator(T initialValue, @Nullable String name, AccumulatorParam<T> param) {
        return new Accumulator<>(initialValue, param, name == null ? Option.empty() : Option.apply(name), false);
    }

    default <R, T> Accumulable<R, T> accumulable(R initialValue, AccumulableParam<R, T> param) {
        return new Accumulable<>(initialValue, param);
    }

    default <R, T> Accumulable<R, T> accumulable(R initialValue, String name, AccumulableParam<R, T> param) {
        return new Accumulable<>(initialValue, param, Option.apply(name));
    }
}

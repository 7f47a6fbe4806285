package org.apache.spark;

/** Spark 2's way to say how values add up to one of their own type. */
public interface AccumulatorParam<T> extends AccumulableParam<T, T> {
    @Override
    default T addAccumulator(T sum, T term) {
        return addInPlace(sum, term);
    }
}

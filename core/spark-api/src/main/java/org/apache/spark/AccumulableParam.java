package org.apache.spark;

import java.io.Serializable;

/** Spark 2's way to say how terms of type {@code T} add up to a value of type {@code R}. */
public interface AccumulableParam<R, T> extends Serializable {
    /** May change and return {@code sum}. */
    R addAccumulator(R sum, T term);

    /** May change and return {@code sum}. */
    R addInPlace(R sum, R other);

    /** What each task starts from. */
    R zero(R initialValue);
}

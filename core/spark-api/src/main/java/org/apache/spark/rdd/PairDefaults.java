package org.apache.spark.rdd;

import dev.iskra.driver.Estimates;
import dev.iskra.driver.Sampling;
import org.apache.spark.serializer.Serializer;
import org.jspecify.annotations.Nullable;

/** The default arguments of {@link PairRDDFunctions}, by the names that Scala's compiler gives them. */
interface PairDefaults {
    default boolean combineByKey$default$5() {
        return true;
    }

    default @Nullable Serializer combineByKey$default$6() {
        return null;
    }

    default boolean combineByKeyWithClassTag$default$5() {
        return true;
    }

    default @Nullable Serializer combineByKeyWithClassTag$default$6() {
        return null;
    }

    default long sampleByKey$default$3() {
        return Sampling.newSeed();
    }

    default long sampleByKeyExact$default$3() {
        return Sampling.newSeed();
    }

    default double countByKeyApprox$default$2() {
        return Estimates.DEFAULT_CONFIDENCE;
    }

    default double countApproxDistinctByKey$default$1() {
        return Estimates.DEFAULT_ERROR;
    }
}

package org.apache.spark.api.java;

import org.apache.spark.api.java.function.Function;

/**
 * The form of {@code flatMapValues} that jars built on Spark 2 link against. Its parameter erases to {@link Function},
 * but the compiler sees a class there, so a lambda in a project that builds on Iskra is not ambiguous.
 */
interface Spark2Pairs<F extends Function<?, ?>> {

    default JavaPairRDD<?, ?> flatMapValues(F function) {
        Function<Object, Iterable<Object>> values = Engine.typed(function);
        JavaPairRDD<?, Object> pairs = Engine.typed(this);
        return pairs.flatMapValues(value -> values.call(value).iterator());
    }
}

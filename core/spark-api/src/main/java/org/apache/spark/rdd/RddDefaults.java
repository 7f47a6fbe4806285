package org.apache.spark.rdd;

import dev.iskra.driver.Estimates;
import dev.iskra.driver.Sampling;
import dev.iskra.engine.interop.ScalaContainers;
import java.util.Map;
import org.apache.spark.Partitioner;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Function2;
import scala.Option;
import scala.math.Ordering;
import scala.runtime.BoxedUnit;
import scala.runtime.Null$;

/** The default arguments of {@link RDD}, by the names that Scala's compiler gives them. */
interface RddDefaults<T extends @Nullable Object> {
    default boolean unpersist$default$1() {
        return false;
    }

    default @Nullable Ordering<T> distinct$default$2(int numPartitions) {
        return null;
    }

    default @Nullable Ordering<T> repartition$default$2(int numPartitions) {
        return null;
    }

    default boolean coalesce$default$2() {
        return false;
    }

    default Option<PartitionCoalescer> coalesce$default$3() {
        return Option.empty();
    }

    default @Nullable Ordering<T> coalesce$default$4(
            int numPartitions, boolean shuffle, Option<PartitionCoalescer> coalescer) {
        return null;
    }

    default long sample$default$3() {
        return Sampling.newSeed();
    }

    default long randomSplit$default$2() {
        return Sampling.newSeed();
    }

    default long takeSample$default$3() {
        return Sampling.newSeed();
    }

    default boolean sortBy$default$2() {
        return true;
    }

    default int sortBy$default$3() {
        return ((RDD<?>) this).getNumPartitions();
    }

    default @Nullable Ordering<T> intersection$default$3(RDD<T> other, Partitioner partitioner) {
        return null;
    }

    default @Nullable Ordering<T> subtract$default$3(RDD<T> other, Partitioner partitioner) {
        return null;
    }

    default @Nullable Null$ groupBy$default$4(Function1<T, ?> function, Partitioner partitioner) {
        return null;
    }

    default scala.collection.Map<String, String> pipe$default$2() {
        return ScalaContainers.map(Map.of());
    }

    default @Nullable Function1<Function1<String, BoxedUnit>, BoxedUnit> pipe$default$3() {
        return null;
    }

    default @Nullable Function2<T, Function1<String, BoxedUnit>, BoxedUnit> pipe$default$4() {
        return null;
    }

    default boolean pipe$default$5() {
        return false;
    }

    default int pipe$default$6() {
        return 8192;
    }

    default String pipe$default$7() {
        return "UTF-8";
    }

    default boolean mapPartitions$default$2() {
        return false;
    }

    default boolean mapPartitionsWithIndex$default$2() {
        return false;
    }

    default int treeReduce$default$2() {
        return 2;
    }

    default int treeAggregate$default$4(@Nullable Object zeroValue) {
        return 2;
    }

    default double countApprox$default$2() {
        return Estimates.DEFAULT_CONFIDENCE;
    }

    default @Nullable Ordering<T> countByValue$default$1() {
        return null;
    }

    default double countByValueApprox$default$2() {
        return Estimates.DEFAULT_CONFIDENCE;
    }

    default @Nullable Ordering<T> countByValueApprox$default$3(long timeout, double confidence) {
        return null;
    }

    default double countApproxDistinct$default$1() {
        return Estimates.DEFAULT_ERROR;
    }
}

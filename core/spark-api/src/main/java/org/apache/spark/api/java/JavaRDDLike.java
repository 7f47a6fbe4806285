package org.apache.spark.api.java;

import dev.iskra.engine.operator.NarrowStep.Kind;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.api.java.function.PairFlatMapFunction;
import org.apache.spark.api.java.function.PairFunction;
import org.apache.spark.api.java.function.VoidFunction;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** What every RDD of the Java API can do. */
public interface JavaRDDLike<T extends @Nullable Object, This extends JavaRDDLike<T, This>> extends Serializable {
    This wrapRDD(RDD<T> rdd);

    RDD<T> rdd();

    default SparkContext context() {
        return rdd().context();
    }

    default int id() {
        return rdd().id();
    }

    default int getNumPartitions() {
        return rdd().getNumPartitions();
    }

    default <R extends @Nullable Object> JavaRDD<R> map(Function<T, R> function) {
        return new JavaRDD<>(Engine.<R>narrow(this, Kind.MAP, function, false));
    }

    default <K2 extends @Nullable Object, V2 extends @Nullable Object> JavaPairRDD<K2, V2> mapToPair(
            PairFunction<T, K2, V2> function) {
        return new JavaPairRDD<>(Engine.<Tuple2<K2, V2>>narrow(this, Kind.MAP, function, false));
    }

    default <U extends @Nullable Object> JavaRDD<U> flatMap(FlatMapFunction<T, U> function) {
        return new JavaRDD<>(Engine.<U>narrow(this, Kind.FLAT_MAP, function, false));
    }

    default <K2 extends @Nullable Object, V2 extends @Nullable Object> JavaPairRDD<K2, V2> flatMapToPair(
            PairFlatMapFunction<T, K2, V2> function) {
        return new JavaPairRDD<>(Engine.<Tuple2<K2, V2>>narrow(this, Kind.FLAT_MAP, function, false));
    }

    default <U extends @Nullable Object> JavaRDD<U> mapPartitions(FlatMapFunction<Iterator<T>, U> function) {
        return mapPartitions(function, false);
    }

    default <U extends @Nullable Object> JavaRDD<U> mapPartitions(
            FlatMapFunction<Iterator<T>, U> function, boolean preservesPartitioning) {
        return new JavaRDD<>(Engine.<U>narrow(this, Kind.MAP_PARTITIONS, function, preservesPartitioning));
    }

    default <K2 extends @Nullable Object, V2 extends @Nullable Object> JavaPairRDD<K2, V2> mapPartitionsToPair(
            PairFlatMapFunction<Iterator<T>, K2, V2> function) {
        return mapPartitionsToPair(function, false);
    }

    default <K2 extends @Nullable Object, V2 extends @Nullable Object> JavaPairRDD<K2, V2> mapPartitionsToPair(
            PairFlatMapFunction<Iterator<T>, K2, V2> function, boolean preservesPartitioning) {
        return JavaPairRDD.fromJavaRDD(mapPartitions(function, preservesPartitioning));
    }

    default void foreach(VoidFunction<T> function) {
        Engine.narrow(this, Kind.MAP, new Effect<>(function), false).count();
    }

    default List<T> collect() {
        return Engine.typed(Engine.driver(this).actions().collect(Engine.node(this)));
    }

    default long count() {
        return rdd().count();
    }

    default List<T> take(int count) {
        return Engine.typed(Engine.driver(this).actions().take(Engine.node(this), count));
    }

    default T first() {
        return Engine.typed(Engine.driver(this).actions().first(Engine.node(this)));
    }

    default T reduce(Function2<T, T, T> function) {
        return Engine.typed(Engine.driver(this).actions().reduce(Engine.node(this), Engine.typed(function)));
    }

    default void saveAsTextFile(String path) {
        rdd().saveAsTextFile(path);
    }
}

package org.apache.spark;

import dev.iskra.engine.interop.ScalaContainers;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Function1;
import scala.Function2;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** The ways in which a {@link SparkContext} runs a function over partitions. A handler gets the results once all are in. */
interface SparkContextJobs {
    default <T extends @Nullable Object, U extends @Nullable Object> Object runJob(
            RDD<T> rdd, Function2<TaskContext, Iterator<T>, U> function, Seq<Object> partitions, ClassTag<U> tag) {
        return ScalaContainers.array(new PartitionJob<>(rdd, function, partitions).run(), tag.runtimeClass());
    }

    default <T extends @Nullable Object, U extends @Nullable Object> Object runJob(
            RDD<T> rdd, Function1<Iterator<T>, U> function, Seq<Object> partitions, ClassTag<U> tag) {
        return runJob(rdd, PartitionJob.ignoringTheContext(function), partitions, tag);
    }

    default <T extends @Nullable Object, U extends @Nullable Object> Object runJob(
            RDD<T> rdd, Function2<TaskContext, Iterator<T>, U> function, ClassTag<U> tag) {
        return runJob(rdd, function, PartitionJob.allOf(rdd), tag);
    }

    default <T extends @Nullable Object, U extends @Nullable Object> Object runJob(
            RDD<T> rdd, Function1<Iterator<T>, U> function, ClassTag<U> tag) {
        return runJob(rdd, function, PartitionJob.allOf(rdd), tag);
    }

    default <T extends @Nullable Object, U extends @Nullable Object> void runJob(
            RDD<T> rdd,
            Function2<TaskContext, Iterator<T>, U> function,
            Seq<Object> partitions,
            Function2<Object, U, BoxedUnit> handler,
            ClassTag<U> tag) {
        new PartitionJob<>(rdd, function, partitions).run(handler);
    }

    default <T extends @Nullable Object, U extends @Nullable Object> void runJob(
            RDD<T> rdd,
            Function2<TaskContext, Iterator<T>, U> function,
            Function2<Object, U, BoxedUnit> handler,
            ClassTag<U> tag) {
        runJob(rdd, function, PartitionJob.allOf(rdd), handler, tag);
    }

    default <T extends @Nullable Object, U extends @Nullable Object> void runJob(
            RDD<T> rdd, Function1<Iterator<T>, U> function, Function2<Object, U, BoxedUnit> handler, ClassTag<U> tag) {
        runJob(rdd, PartitionJob.ignoringTheContext(function), handler, tag);
    }

    default <T extends @Nullable Object, U extends @Nullable Object, R extends @Nullable Object>
            SimpleFutureAction<R> submitJob(
                    RDD<T> rdd,
                    Function1<Iterator<T>, U> function,
                    Seq<Object> partitions,
                    Function2<Object, U, BoxedUnit> handler,
                    Function0<R> result) {
        PartitionJob<T, U> job = new PartitionJob<>(rdd, PartitionJob.ignoringTheContext(function), partitions);
        return new SimpleFutureAction<>(rdd.iskraNode(), () -> {
            job.run(handler);
            return result.apply();
        });
    }
}

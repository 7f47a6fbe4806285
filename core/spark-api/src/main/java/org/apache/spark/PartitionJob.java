package org.apache.spark;

import static java.util.Objects.requireNonNull;

import dev.iskra.driver.Driver;
import dev.iskra.engine.Unchecked;
import dev.iskra.engine.interop.ScalaContainers;
import dev.iskra.engine.lineage.Node;
import dev.iskra.engine.operator.ArrayCursor;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Loops;
import dev.iskra.engine.operator.Operator;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Function2;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** One function over chosen partitions. A job takes a range of them, so those in between get tasks that do nothing. */
final class PartitionJob<T extends @Nullable Object, U extends @Nullable Object> {
    private final Driver driver;
    private final List<Object> partitions;
    private final BitSet wanted = new BitSet();
    private final Node results;

    private interface Work<T extends @Nullable Object, U extends @Nullable Object>
            extends Function2<TaskContext, Iterator<T>, U>, Serializable {}

    PartitionJob(RDD<T> rdd, Function2<TaskContext, Iterator<T>, U> function, Seq<Object> chosen) {
        driver = rdd.context().iskraDriver();
        partitions = CollectionConverters.asJava(chosen);
        for (Object partition : partitions) {
            driver.actions().requirePartition(rdd.iskraNode(), (Integer) partition);
            wanted.set((Integer) partition);
        }
        results = driver.lineage().step(rdd.iskraNode(), applying(function, wanted), false);
    }

    static Seq<Object> allOf(RDD<?> rdd) {
        return ScalaContainers.seq(IntStream.range(0, rdd.getNumPartitions())
                .<Object>mapToObj(Integer::valueOf)
                .toList());
    }

    static <T extends @Nullable Object, U extends @Nullable Object>
            Function2<TaskContext, Iterator<T>, U> ignoringTheContext(Function1<Iterator<T>, U> function) {
        return (Work<T, U>) (context, records) -> function.apply(records);
    }

    /** In the order in which the partitions were named. */
    @SuppressWarnings("unchecked")
    List<U> run() {
        int from = Math.max(0, wanted.nextSetBit(0));
        List<List<@Nullable Object>> ofRange = driver.actions().collect(results, from, wanted.length());
        List<@Nullable Object> ordered = new ArrayList<>();
        for (Object partition : partitions) {
            ordered.add(ofRange.get((Integer) partition - from).get(0));
        }
        return (List<U>) ordered;
    }

    void run(Function2<Object, U, BoxedUnit> handler) {
        int index = 0;
        for (U result : run()) {
            try {
                handler.apply(index++, result);
            } catch (Exception e) {
                throw Unchecked.rethrow(new SparkException("The result handler failed on the driver: " + e, e));
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static <T extends @Nullable Object, U extends @Nullable Object> Operator applying(
            Function2<TaskContext, Iterator<T>, U> function, BitSet wanted) {
        return (inputs, task) -> {
            if (!wanted.get(inputs.partition())) {
                return () -> Cursor.END;
            }
            Iterator<T> records =
                    CollectionConverters.asScala((java.util.Iterator<T>) Loops.iterator(inputs.records(0), task));
            return new ArrayCursor(
                    new @Nullable Object[] {function.apply(requireNonNull(TaskContext.get()), records)}, task);
        };
    }
}

package org.apache.spark.rdd;

import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Pairings;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Function2;
import scala.collection.Iterator;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** Scala's functions of whole partitions, as the engine takes them. */
final class PartitionFunctions {
    private PartitionFunctions() {}

    /** Gets the same partition of several RDDs. */
    interface Zipper<V extends @Nullable Object> extends Serializable {
        Iterator<V> of(Sides sides);
    }

    record Sides(List<java.util.Iterator<?>> iterators) {
        @SuppressWarnings("unchecked")
        <T extends @Nullable Object> Iterator<T> get(int side) {
            return CollectionConverters.asScala((java.util.Iterator<T>) iterators.get(side));
        }
    }

    static <V extends @Nullable Object> Operator zipping(int width, Zipper<V> zipper) {
        FlatMapFunction<List<java.util.Iterator<?>>, V> function =
                iterators -> CollectionConverters.asJava(zipper.of(new Sides(iterators)));
        return Pairings.zipPartitions(width, function);
    }

    @SuppressWarnings("unchecked")
    static <T extends @Nullable Object, U extends @Nullable Object> Function1<Iterator<T>, Iterator<U>> collecting(
            scala.PartialFunction<T, U> function) {
        return (Function1<Iterator<T>, Iterator<U>> & Serializable) records -> records.collect(function);
    }

    /** The lines that a pipe's command gets, where the job prints them itself. */
    static <T extends @Nullable Object> FlatMapFunction<java.util.Iterator<T>, String> printing(
            @Nullable Function1<Function1<String, BoxedUnit>, BoxedUnit> header,
            @Nullable Function2<T, Function1<String, BoxedUnit>, BoxedUnit> printer) {
        return records -> {
            Iterator<String> first = printed(print -> header == null ? BoxedUnit.UNIT : header.apply(print));
            Iterator<String> rest = CollectionConverters.asScala(records)
                    .flatMap(record -> printed(print ->
                            printer == null ? print.apply(String.valueOf(record)) : printer.apply(record, print)));
            return CollectionConverters.asJava(first.<String>concat(() -> rest));
        };
    }

    private static Iterator<String> printed(Function1<Function1<String, BoxedUnit>, BoxedUnit> printing) {
        List<String> lines = new ArrayList<>();
        printing.apply(line -> {
            lines.add(line);
            return BoxedUnit.UNIT;
        });
        return CollectionConverters.asScala(lines.iterator());
    }
}

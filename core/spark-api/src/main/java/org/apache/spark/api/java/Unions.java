package org.apache.spark.api.java;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * The context's unions of a Scala sequence or a list. Spark's three methods for a sequence differ only in their return
 * types once erased, so one Java class cannot declare them all. javac lets it inherit them, one to each level of concrete classes.
 */
final class Unions {
    private Unions() {}

    static class WithPlain implements PlainUnions {}

    static class WithPairs extends WithPlain implements PairUnions {}

    interface PlainUnions {
        default <T extends @Nullable Object> JavaRDD<T> union(Seq<JavaRDD<T>> rdds) {
            return new JavaRDD<>(Engine.<T>union(CollectionConverters.asJava(rdds)));
        }

        /** Spark 2's form. */
        default <T extends @Nullable Object> JavaRDD<T> union(JavaRDD<T> first, List<JavaRDD<T>> rest) {
            return new JavaRDD<>(Engine.<T>union(
                    Stream.concat(Stream.of(first), rest.stream()).toList()));
        }
    }

    interface PairUnions {
        default <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> union(
                Seq<JavaPairRDD<K, V>> rdds) {
            return new JavaPairRDD<>(Engine.<Tuple2<K, V>>union(CollectionConverters.asJava(rdds)));
        }

        /** Spark 2's form. */
        default <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> union(
                JavaPairRDD<K, V> first, List<JavaPairRDD<K, V>> rest) {
            return new JavaPairRDD<>(Engine.<Tuple2<K, V>>union(
                    Stream.concat(Stream.of(first), rest.stream()).toList()));
        }
    }

    interface DoubleUnions {
        default JavaDoubleRDD union(Seq<JavaDoubleRDD> rdds) {
            return new JavaDoubleRDD(Engine.<Object>union(CollectionConverters.asJava(rdds)));
        }

        /** Spark 2's form. */
        default JavaDoubleRDD union(JavaDoubleRDD first, List<JavaDoubleRDD> rest) {
            return new JavaDoubleRDD(Engine.<Object>union(
                    Stream.concat(Stream.of(first), rest.stream()).toList()));
        }
    }
}

package org.apache.spark.rdd;

import java.io.Serializable;
import org.apache.spark.WritableFactory;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.math.Numeric;
import scala.math.Ordering;
import scala.reflect.ClassTag;
import scala.runtime.Null$;

/** The implicit conversions that give an RDD the methods of its records' type. */
public final class RDD$ implements Serializable {
    public static final RDD$ MODULE$ = new RDD$();
    private static final long serialVersionUID = 1;

    private RDD$() {}

    public <K extends @Nullable Object, V extends @Nullable Object> PairRDDFunctions<K, V> rddToPairRDDFunctions(
            RDD<Tuple2<K, V>> rdd, ClassTag<K> keyTag, ClassTag<V> valueTag, @Nullable Ordering<K> ordering) {
        return RDD.rddToPairRDDFunctions(rdd, keyTag, valueTag, ordering);
    }

    public @Nullable Null$ rddToPairRDDFunctions$default$4(RDD<?> rdd) {
        return null;
    }

    public <T extends @Nullable Object> AsyncRDDActions<T> rddToAsyncRDDActions(RDD<T> rdd, ClassTag<T> tag) {
        return new AsyncRDDActions<>(rdd, tag);
    }

    public <K, V> SequenceFileRDDFunctions<K, V> rddToSequenceFileRDDFunctions(
            RDD<Tuple2<K, V>> rdd,
            ClassTag<K> keyTag,
            ClassTag<V> valueTag,
            WritableFactory<K> keys,
            WritableFactory<V> values) {
        return new SequenceFileRDDFunctions<>(
                rdd,
                keys.writableClass().apply(keyTag),
                values.writableClass().apply(valueTag),
                keys.convert(),
                keyTag,
                values.convert(),
                valueTag);
    }

    public <K extends @Nullable Object, V extends @Nullable Object>
            OrderedRDDFunctions<K, V, Tuple2<K, V>> rddToOrderedRDDFunctions(
                    RDD<Tuple2<K, V>> rdd, Ordering<K> ordering, ClassTag<K> keyTag, ClassTag<V> valueTag) {
        return new OrderedRDDFunctions<>(rdd, ordering, keyTag, valueTag, rdd.elementClassTag());
    }

    public DoubleRDDFunctions doubleRDDToDoubleRDDFunctions(RDD<Object> rdd) {
        return new DoubleRDDFunctions(rdd);
    }

    public <T> DoubleRDDFunctions numericRDDToDoubleRDDFunctions(RDD<T> rdd, Numeric<T> numeric) {
        return new DoubleRDDFunctions(
                rdd.toJavaRDD().mapToDouble(numeric::toDouble).srdd());
    }
}

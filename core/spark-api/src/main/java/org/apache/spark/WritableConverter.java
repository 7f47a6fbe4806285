package org.apache.spark;

import java.io.Serializable;
import org.apache.hadoop.io.Writable;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.rdd.RDD;
import scala.Function1;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** Reads a Scala type from the Writables of a sequence file. */
@SuppressWarnings("serial")
public class WritableConverter<T> implements Serializable {
    private static final long serialVersionUID = 1;
    private final Function1<ClassTag<T>, Class<? extends Writable>> writableClass;
    private final Function1<Writable, T> convert;

    public WritableConverter(
            Function1<ClassTag<T>, Class<? extends Writable>> writableClass, Function1<Writable, T> convert) {
        this.writableClass = writableClass;
        this.convert = convert;
    }

    public Function1<ClassTag<T>, Class<? extends Writable>> writableClass() {
        return writableClass;
    }

    public Function1<Writable, T> convert() {
        return convert;
    }

    static <K, V> RDD<Tuple2<K, V>> read(
            JavaSparkContext context,
            String path,
            int minPartitions,
            ClassTag<K> keyTag,
            ClassTag<V> valueTag,
            WritableConverter<K> keys,
            WritableConverter<V> values) {
        return context.sequenceFile(
                        path, keys.writableClass.apply(keyTag), values.writableClass.apply(valueTag), minPartitions)
                .mapToPair(pair -> new Tuple2<>(keys.convert.apply(pair._1()), values.convert.apply(pair._2())))
                .rdd();
    }
}

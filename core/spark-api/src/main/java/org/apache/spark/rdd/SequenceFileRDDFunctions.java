package org.apache.spark.rdd;

import java.io.Serializable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.spark.api.java.JavaPairRDD;
import scala.Function1;
import scala.Option;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** Saves pairs whose types can become Writables. */
@SuppressWarnings("serial")
public class SequenceFileRDDFunctions<K, V> implements Serializable {
    private static final long serialVersionUID = 1;
    private final RDD<Tuple2<K, V>> rdd;
    private final Class<? extends Writable> keyClass;
    private final Class<? extends Writable> valueClass;
    private final Function1<K, Writable> keys;
    private final Function1<V, Writable> values;

    public SequenceFileRDDFunctions(
            RDD<Tuple2<K, V>> rdd,
            Class<? extends Writable> keyClass,
            Class<? extends Writable> valueClass,
            Function1<K, Writable> keys,
            ClassTag<K> keyTag,
            Function1<V, Writable> values,
            ClassTag<V> valueTag) {
        this.rdd = rdd;
        this.keyClass = keyClass;
        this.valueClass = valueClass;
        this.keys = keys;
        this.values = values;
    }

    public void saveAsSequenceFile(String path, Option<Class<? extends CompressionCodec>> codec) {
        JavaPairRDD<Writable, Writable> writables =
                rdd.toJavaRDD().mapToPair(pair -> new Tuple2<>(keys.apply(pair._1()), values.apply(pair._2())));
        if (codec.isEmpty()) {
            writables.saveAsHadoopFile(path, keyClass, valueClass, SequenceFileOutputFormat.class);
        } else {
            writables.saveAsHadoopFile(path, keyClass, valueClass, SequenceFileOutputFormat.class, codec.get());
        }
    }

    public Option<Class<? extends CompressionCodec>> saveAsSequenceFile$default$2() {
        return Option.empty();
    }
}

package org.apache.spark.api.java;

import java.util.Iterator;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.rdd.HadoopRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** The pairs of an input format of {@code org.apache.hadoop.mapred}, which can be read along with their split. */
public class JavaHadoopRDD<K extends @Nullable Object, V extends @Nullable Object> extends JavaPairRDD<K, V> {
    private static final long serialVersionUID = 1;

    public JavaHadoopRDD(HadoopRDD<K, V> rdd, ClassTag<K> kClassTag, ClassTag<V> vClassTag) {
        super(rdd, kClassTag, vClassTag);
    }

    /** There is no partitioning to preserve. */
    public <R extends @Nullable Object> JavaRDD<R> mapPartitionsWithInputSplit(
            Function2<InputSplit, Iterator<Tuple2<K, V>>, Iterator<R>> function, boolean preservesPartitioning) {
        return zipPartitions(
                ((HadoopRDD<K, V>) rdd()).iskraSplits().toJavaRDD(),
                (pairs, split) -> function.call((InputSplit) split.next(), pairs));
    }

    public <R> boolean mapPartitionsWithInputSplit$default$2() {
        return false;
    }
}

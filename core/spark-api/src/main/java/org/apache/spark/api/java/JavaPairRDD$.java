package org.apache.spark.api.java;

import java.io.Serializable;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.reflect.ClassTag;

/** How Scala code reaches the static members of {@link JavaPairRDD}. */
public final class JavaPairRDD$ implements Serializable {
    public static final JavaPairRDD$ MODULE$ = new JavaPairRDD$();
    private static final long serialVersionUID = 1;

    private JavaPairRDD$() {}

    public <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> fromRDD(
            RDD<Tuple2<K, V>> rdd, ClassTag<K> keyTag, ClassTag<V> valueTag) {
        return JavaPairRDD.fromRDD(rdd, keyTag, valueTag);
    }

    public <K extends @Nullable Object, V extends @Nullable Object> RDD<Tuple2<K, V>> toRDD(JavaPairRDD<K, V> rdd) {
        return JavaPairRDD.toRDD(rdd);
    }

    public <K extends @Nullable Object, V extends @Nullable Object> JavaPairRDD<K, V> fromJavaRDD(
            JavaRDD<Tuple2<K, V>> rdd) {
        return JavaPairRDD.fromJavaRDD(rdd);
    }
}

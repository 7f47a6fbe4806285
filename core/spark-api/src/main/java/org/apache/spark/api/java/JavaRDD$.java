package org.apache.spark.api.java;

import java.io.Serializable;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** How Scala code reaches the static members of {@link JavaRDD}. */
public final class JavaRDD$ implements Serializable {
    public static final JavaRDD$ MODULE$ = new JavaRDD$();
    private static final long serialVersionUID = 1;

    private JavaRDD$() {}

    public <T extends @Nullable Object> JavaRDD<T> fromRDD(RDD<T> rdd, ClassTag<T> tag) {
        return JavaRDD.fromRDD(rdd, tag);
    }

    public <T extends @Nullable Object> RDD<T> toRDD(JavaRDD<T> rdd) {
        return JavaRDD.toRDD(rdd);
    }
}

package org.apache.spark.api.java;

import java.io.Serializable;
import org.apache.spark.rdd.RDD;

/** How Scala code reaches the static members of {@link JavaDoubleRDD}. */
public final class JavaDoubleRDD$ implements Serializable {
    public static final JavaDoubleRDD$ MODULE$ = new JavaDoubleRDD$();
    private static final long serialVersionUID = 1;

    private JavaDoubleRDD$() {}

    public JavaDoubleRDD fromRDD(RDD<Object> rdd) {
        return JavaDoubleRDD.fromRDD(rdd);
    }

    public RDD<Object> toRDD(JavaDoubleRDD rdd) {
        return JavaDoubleRDD.toRDD(rdd);
    }
}

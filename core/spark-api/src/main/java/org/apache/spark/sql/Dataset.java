package org.apache.spark.sql;

import java.io.Serializable;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.RDD;

/** Lines that were read through a session. All that can be done with them is done on their RDD. */
public class Dataset<T> implements Serializable {
    private static final long serialVersionUID = 1;

    private final RDD<T> rdd;

    Dataset(RDD<T> rdd) {
        this.rdd = rdd;
    }

    public RDD<T> rdd() {
        return rdd;
    }

    public JavaRDD<T> toJavaRDD() {
        return rdd.toJavaRDD();
    }

    public JavaRDD<T> javaRDD() {
        return toJavaRDD();
    }
}

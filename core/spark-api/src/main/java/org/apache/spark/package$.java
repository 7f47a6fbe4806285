package org.apache.spark;

import dev.iskra.protocol.SparkVersion;

/** The constants of Spark's package object. */
public final class package$ {
    public static final package$ MODULE$ = new package$();

    private package$() {}

    public String SPARK_VERSION() {
        return SparkVersion.IMPLEMENTED;
    }

    public String SPARK_VERSION_SHORT() {
        return SparkVersion.IMPLEMENTED;
    }
}

package org.apache.spark.api.java;

import org.apache.spark.SparkContext;

/** How Scala code reaches the static members of {@link JavaSparkContext}. */
public final class JavaSparkContext$ {
    public static final JavaSparkContext$ MODULE$ = new JavaSparkContext$();

    private JavaSparkContext$() {}

    public JavaSparkContext fromSparkContext(SparkContext context) {
        return JavaSparkContext.fromSparkContext(context);
    }

    public SparkContext toSparkContext(JavaSparkContext context) {
        return JavaSparkContext.toSparkContext(context);
    }

    public String[] jarOfClass(Class<?> type) {
        return JavaSparkContext.jarOfClass(type);
    }

    public String[] jarOfObject(Object object) {
        return JavaSparkContext.jarOfObject(object);
    }
}

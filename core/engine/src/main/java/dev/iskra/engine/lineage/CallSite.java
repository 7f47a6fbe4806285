package dev.iskra.engine.lineage;

import java.util.List;

/** Names a stage by the call that the user made, such as {@code collect at WordCount.java:23}. */
public final class CallSite {
    private static final List<String> OURS = List.of(
            "dev.iskra.engine.lineage.",
            "dev.iskra.driver.",
            "org.apache.spark.api.java.",
            "org.apache.spark.rdd.",
            "org.apache.spark.sql.",
            "org.apache.spark.SparkContext",
            "org.apache.spark.PartitionJob",
            "org.apache.spark.LongRange",
            "org.apache.spark.SimpleFutureAction",
            "org.apache.spark.WritableConverter",
            "org.apache.spark.RangePartitioner");

    private CallSite() {}

    public static String ofCaller() {
        String called = "job";
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getClassName().startsWith("java.")) {
                continue; // A stream or the like, which either side may use.
            }
            if (!isOurs(frame.getClassName())) {
                return called + " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
            called = frame.getMethodName();
        }
        return called;
    }

    private static boolean isOurs(String className) {
        for (String prefix : OURS) {
            if (className.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}

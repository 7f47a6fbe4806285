package dev.iskra.tests.jobs;

import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Reads a path that exists only for the driver's process. */
public final class ReadOwnFile {
    private ReadOwnFile() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("own file"))) {
            System.out.println(context.textFile(
                            "/proc/self/task/" + ProcessHandle.current().pid() + "/comm")
                    .collect());
        }
    }
}

package dev.iskra.benchmarks.jobs;

import java.lang.management.ManagementFactory;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Prints {@code driver OPTION} and {@code task OPTION} for each option of the driver's JVM and of a task's. */
public final class JvmOptions {
    private JvmOptions() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("JVM options"))) {
            options().forEachRemaining(option -> System.out.println("driver " + option));
            context.parallelize(List.of(1), 1)
                    .flatMap(ignored -> options())
                    .collect()
                    .forEach(option -> System.out.println("task " + option));
        }
    }

    private static Iterator<String> options() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().iterator();
    }
}

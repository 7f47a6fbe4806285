package dev.iskra.tests.jobs;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/** Adds each address among its arguments, and prints what tasks then find of {@code note.txt} and of the examples' jar. */
public final class Fetching {
    private Fetching() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
            context.parallelize(Observe.range(3), 3).count(); // The executors know the application by now.
            for (String address : args) {
                if (address.startsWith("trust=")) {
                    System.setProperty("javax.net.ssl.trustStore", address.substring("trust=".length()));
                    System.setProperty("javax.net.ssl.trustStorePassword", "password");
                } else if (address.endsWith(".jar")) {
                    context.addJar(address);
                } else {
                    context.addFile(address);
                }
            }
            System.out.println(context.parallelize(Observe.range(6), 6)
                    .map(n -> Files.readString(Path.of(SparkFiles.get("note.txt"))) + " "
                            + Class.forName(
                                            "dev.iskra.examples.WordCount",
                                            false,
                                            Thread.currentThread().getContextClassLoader())
                                    .getSimpleName())
                    .distinct()
                    .collect());
        }
    }
}

package dev.iskra.tests.jobs;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Asks Hadoop's cache for a file system on every executor, and prints whose settings the ones that it got have. */
public final class WhoseFileSystem {
    private WhoseFileSystem() {}

    public static void main(String[] args) {
        String owner = args[0];
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName(owner))) {
            System.out.println(context.parallelize(Observe.range(30), 30)
                    .map(unused -> {
                        Configuration configuration = new Configuration();
                        configuration.set("owner", owner);
                        return FileSystem.get(configuration).getConf().get("owner");
                    })
                    .distinct()
                    .collect());
        }
    }
}

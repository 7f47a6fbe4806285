package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Finds the failed requests in a folder of small logs, each of which is a partition. */
public final class SmallFiles {
    private SmallFiles() {}

    public static void main(String[] args) {
        Rounds.run("small files", args, SmallFiles::run);
    }

    private static String run(JavaSparkContext context, List<String> inputs) {
        JavaRDD<String> failed = context.textFile(inputs.get(0)).filter(line -> line.endsWith(",404"));
        return Digest.ofAnyOrder(failed, String::hashCode);
    }
}

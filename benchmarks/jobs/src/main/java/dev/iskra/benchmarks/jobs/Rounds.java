package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Times a job inside its application. The arguments are the number of rounds and then the inputs. */
final class Rounds {
    private Rounds() {}

    interface Job {
        /** Builds its lineage anew, so that no round reuses another's shuffle, and returns its digest. */
        String run(JavaSparkContext context, List<String> inputs);
    }

    /** Prints {@code round NANOSECONDS DIGEST} for each round. */
    static void run(String name, String[] args, Job job) {
        int rounds = Integer.parseInt(args[0]);
        List<String> inputs = List.of(args).subList(1, args.length);
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName(name))) {
            for (int round = 0; round < rounds; round++) {
                long start = System.nanoTime();
                String digest = job.run(context, inputs);
                long elapsed = System.nanoTime() - start;
                System.out.println("round " + elapsed + " " + digest);
            }
        }
    }
}

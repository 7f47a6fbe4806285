package dev.iskra.benchmarks.jobs;

import java.util.List;
import java.util.concurrent.Callable;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Times a job inside its application. The arguments are the number of rounds and then the inputs. */
final class Rounds {
    private Rounds() {}

    interface Job<R> {
        /** Builds its lineage anew, so that no round reuses another's shuffle. */
        R run(JavaSparkContext context, List<String> inputs);
    }

    /** For a job that returns its digest. */
    static void run(String name, String[] args, Job<String> job) {
        runAndCheck(name, args, (context, inputs) -> {
            String digest = job.run(context, inputs);
            return () -> digest;
        });
    }

    /** For a job whose digest is worked out once the clock has stopped. */
    static void runAndCheck(String name, String[] args, Job<Callable<String>> job) {
        List<String> inputs = List.of(args).subList(1, args.length);
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName(name))) {
            time(name, Integer.parseInt(args[0]), () -> job.run(context, inputs));
        }
    }

    /** Prints {@code round NANOSECONDS DIGEST NAME} for each round. */
    static void time(String name, int rounds, Callable<Callable<String>> work) {
        try {
            for (int round = 0; round < rounds; round++) {
                long start = System.nanoTime();
                Callable<String> digest = work.call();
                long elapsed = System.nanoTime() - start;
                System.out.println("round " + elapsed + " " + digest.call() + " " + name);
            }
        } catch (Exception e) {
            throw new IllegalStateException(name + " failed", e);
        }
    }
}

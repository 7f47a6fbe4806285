package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.util.Collections;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Scenes about the dataset that the setting {@code spark.test.dataset} names. */
final class Publishing {
    private Publishing() {}

    /** The save is job 1. */
    static Object save(JavaSparkContext context, String signals) {
        JavaRDD<String> lines = context.parallelize(
                List.of(context.getConf().get("spark.test.lines").split(" ", -1)), 2);
        lines.count();
        lines.saveAsTextFile(dataset(context));
        return "saved";
    }

    static Object read(JavaSparkContext context, String signals) {
        return context.textFile(dataset(context)).collect();
    }

    /** Stands still in the last task, with a part written. */
    static Object saveSlowly(JavaSparkContext context, String signals) {
        context.parallelize(range(4), 2)
                .map(n -> {
                    if (n == 3) {
                        Signals.pause(signals, "saving");
                    }
                    return n;
                })
                .saveAsTextFile(dataset(context));
        return "saved";
    }

    static Object failToSave(JavaSparkContext context, String signals) {
        JavaRDD<Integer> failing = context.parallelize(range(40), 40).map(n -> 1 / (3 - n));
        return Observe.thrown(() -> failing.saveAsTextFile(dataset(context))) + " "
                + Observe.thrown(() -> failing.saveAsObjectFile(dataset(context)));
    }

    /** Reads once, waits for the test, and reads again through the same RDD and one that has not been listed. */
    static Object readTwice(JavaSparkContext context, String signals) throws Exception {
        JavaRDD<String> listed = context.textFile(dataset(context));
        JavaRDD<String> unlisted = context.textFile(dataset(context));
        listed.count();
        Signals.send(signals, "read");
        Signals.await(java.nio.file.Path.of(signals, "resume"));
        return Observe.messageOf(listed::count) + "\n" + Observe.messageOf(unlisted::count);
    }

    /** Two parts of 50 MB, far more than a connection buffers. */
    static Object saveMuch(JavaSparkContext context, String signals) {
        context.parallelize(range(2), 2)
                .flatMap(part -> Collections.nCopies(500_000, "x".repeat(99)).iterator())
                .saveAsTextFile(dataset(context));
        return "saved";
    }

    private static String dataset(JavaSparkContext context) {
        return "catalog://" + context.getConf().get("spark.test.dataset");
    }
}

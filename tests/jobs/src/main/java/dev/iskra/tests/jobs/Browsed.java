package dev.iskra.tests.jobs;

import java.nio.file.Path;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** The scenes that a browser watches. */
final class Browsed {
    private static final String MARKUP = "<script>window.ran = true</script><img src=x onerror=\"window.ran = true\">";

    private Browsed() {}

    /** Job 0 ends a task at each signal {@code go-PARTITION}. The next two stand still until they are killed. All its texts are markup. */
    static String stepwise(JavaSparkContext context, String folder) {
        context.setJobGroup(MARKUP, MARKUP);
        context.parallelize(List.of(0, 1), 2)
                .setName(MARKUP)
                .mapToPair(partition -> {
                    Signals.await(Path.of(folder, "go-" + partition));
                    return new Tuple2<>(partition, 1);
                })
                .reduceByKey(Integer::sum, 1)
                .count();
        StringBuilder failures = new StringBuilder();
        for (int job = 0; job < 2; job++) {
            try {
                context.parallelize(List.of(0), 1).foreach(unused -> Signals.pause(folder, "standing"));
            } catch (Exception e) {
                failures.append(e.getMessage()).append('\n');
            }
        }
        Observe.failureOf(() ->
                context.parallelize(List.of(MARKUP), 1).map(Integer::parseInt).count());
        return failures.toString();
    }

    static long wide(JavaSparkContext context, String folder) {
        return context.parallelize(Observe.range(100_000), 100_000).count();
    }

    static String standing(JavaSparkContext context, String folder) {
        context.parallelize(List.of(0), 1).foreach(unused -> Signals.pause(folder, "standing"));
        return "resumed";
    }
}

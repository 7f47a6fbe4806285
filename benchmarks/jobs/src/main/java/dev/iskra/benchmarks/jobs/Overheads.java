package dev.iskra.benchmarks.jobs;

import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** What a job and a task cost when they have next to nothing to do. */
public final class Overheads {

    private Overheads() {}

    public static void main(String[] args) {
        Rounds.run("200 tiny jobs of two stages", args, (context, none) -> tinyJobs(context));
        Rounds.run(
                "10,000 empty tasks",
                args,
                (context, none) -> "" + context.parallelize(List.of(), 10_000).count());
    }

    private static String tinyJobs(JavaSparkContext context) {
        long keys = 0;
        for (int job = 0; job < 200; job++) {
            keys += context.parallelize(List.of(1, 2, 3, job), 2)
                    .mapToPair(number -> new Tuple2<>(number, 1))
                    .reduceByKey(Integer::sum)
                    .collect()
                    .size();
        }
        return "" + keys;
    }
}

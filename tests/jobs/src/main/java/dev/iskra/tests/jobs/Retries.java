package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.names;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Needs a master that allows a task more than one attempt. */
public final class Retries {
    private Retries() {}

    @Gives("[[(0,20), (1,25)], [map, reduce]]")
    public static Object taskThatFailsOnceIsRetried(JavaSparkContext context, Path folder) throws IOException {
        String marks = folder.toString();
        List<Tuple2<Integer, Integer>> sums = context.parallelize(range(10), 2)
                .mapToPair(n -> new Tuple2<>(n % 2, n == 7 ? failOnce(marks, "map", n) : n))
                .reduceByKey(Integer::sum)
                .mapValues(sum -> sum == 20 ? failOnce(marks, "reduce", sum) : sum)
                .collect();
        return List.of(sorted(sums), names(folder));
    }

    @Gives("[0, 1, 2, 3, 4, 5]")
    public static Object retriedSaveHasEachRowOnce(JavaSparkContext context, Path folder) {
        String marks = folder.toString();
        String output = folder.resolve("output").toString();
        context.parallelize(range(6), 2)
                .map(n -> n == 4 ? failOnce(marks, "save", n) : n)
                .saveAsTextFile(output);
        return sorted(context.textFile(output).collect());
    }

    @Gives("[org.apache.spark.SparkException, 4]")
    public static Object taskThatAlwaysFailsGetsFourAttempts(JavaSparkContext context, Path folder) throws IOException {
        String marks = folder.toString();
        String failure = thrown(() -> context.parallelize(range(1), 1)
                .foreach(n -> failOnce(marks, UUID.randomUUID().toString(), n)));
        return List.of(failure, names(folder).size());
    }

    private static Integer failOnce(String folder, String mark, Integer result) throws IOException {
        if (Path.of(folder, mark).toFile().createNewFile()) {
            throw new IOException("The first attempt fails");
        }
        return result;
    }
}

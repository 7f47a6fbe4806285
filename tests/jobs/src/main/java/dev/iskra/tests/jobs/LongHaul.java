package dev.iskra.tests.jobs;

import java.nio.file.Files;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.SerializableConfiguration;
import scala.Tuple2;

/**
 * One job that lasts until it is told to hurry, and whose tasks share nothing but a Hadoop file system. It takes a
 * folder there, and a file on the driver's disk whose appearance is the word to hurry.
 */
public final class LongHaul {
    private static final int ROWS = 200_000;
    private static final int SLOW_TASKS = 1_000;
    private static final long SLOW_TASK_MILLIS = 3_000;

    private LongHaul() {}

    public static void main(String[] args) throws Exception {
        String folder = args[0];
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("long haul"))) {
            context.parallelize(IntStream.range(0, ROWS).boxed().toList(), 8).saveAsTextFile(folder + "/input");
            SerializableConfiguration hadoop = new SerializableConfiguration(context.hadoopConfiguration());
            String gate = folder + "/hurry";
            Broadcast<Long> factor = context.broadcast(3L);
            LongAccumulator rows = context.sc().longAccumulator();
            LongAccumulator hurried = context.sc().longAccumulator();
            Thread opener = new Thread(() -> openWhenTold(java.nio.file.Path.of(args[1]), new Path(gate), hadoop));
            opener.setDaemon(true);
            opener.start();

            context.textFile(folder + "/input")
                    .map(Long::valueOf)
                    .repartition(SLOW_TASKS)
                    .mapPartitions(numbers -> {
                        if (new Path(gate).getFileSystem(hadoop.value()).exists(new Path(gate))) {
                            hurried.add(1);
                        } else {
                            Thread.sleep(SLOW_TASK_MILLIS);
                        }
                        return numbers;
                    })
                    .mapToPair(n -> {
                        rows.add(1);
                        return new Tuple2<>(n % 4, n * factor.value());
                    })
                    .reduceByKey(Long::sum, 4)
                    .map(sum -> sum._1() + " " + sum._2())
                    .saveAsTextFile(folder + "/sums");

            List<Object> seen = List.of(
                    new TreeMap<>(context.textFile(folder + "/sums")
                            .mapToPair(line -> new Tuple2<>(line.split(" ", -1)[0], line.split(" ", -1)[1]))
                            .collectAsMap()),
                    rows.value(),
                    hurried.value() > 0 && hurried.value() < SLOW_TASKS);
            System.out.println(seen);
        }
    }

    private static void openWhenTold(java.nio.file.Path word, Path gate, SerializableConfiguration hadoop) {
        try {
            while (!Files.exists(word)) {
                Thread.sleep(100);
            }
            gate.getFileSystem(hadoop.value()).mkdirs(gate);
        } catch (java.io.IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}

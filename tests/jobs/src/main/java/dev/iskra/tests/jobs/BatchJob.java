package dev.iskra.tests.jobs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A batch's driver, which does what its first argument says. */
public final class BatchJob {
    private BatchJob() {}

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "echo" -> {
                Stream.of(args).skip(1).forEach(argument -> System.out.println("[" + argument + "]"));
                System.out.println("conf " + new SparkConf().get("spark.test.given", "") + ", env "
                        + System.getenv("GIVEN") + ", option " + System.getProperty("given"));
            }
            case "secrets" -> {
                System.out.println(System.getenv());
                SparkConf conf = new SparkConf();
                String all = String.join(
                        " ",
                        conf.get("spark.db.password"),
                        System.getenv("API_TOKEN"),
                        args[2],
                        conf.get("spark.db.url"),
                        conf.get("spark.db.jdbc"),
                        args[4]);
                try (JavaSparkContext context = new JavaSparkContext(conf)) {
                    context.setJobDescription(all);
                    context.parallelize(List.of(0)).setName(all).foreach(zero -> {
                        throw new IllegalStateException("Cannot log in with " + all);
                    });
                }
            }
            case "leave-a-child" ->
                System.out.println("pid "
                        + new ProcessBuilder("sleep", "300").inheritIO().start().pid());
            case "words" -> countWords(args[1], args.length > 2 ? args[2] : null);
            case "exit" -> System.exit(Integer.parseInt(args[1]));
            case "divide" -> {
                try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
                    context.parallelize(List.of(0)).map(zero -> 1 / zero).count();
                }
            }
            case "lines" -> {
                for (int line = 0; line < Integer.parseInt(args[1]); line++) {
                    System.out.println("line " + line);
                }
            }
            // Each run leaves a file of its own.
            case "mark" -> Files.createTempFile(Path.of(args[1]), args[2] + "-", "");
            case "second-time-lucky" -> {
                System.out.println(
                        Files.exists(Path.of(args[1]))
                                ? "lucky"
                                : "unlucky " + 1 / Files.size(Files.createFile(Path.of(args[1]))));
            }
            case "await" -> {
                System.out.println("pid " + ProcessHandle.current().pid());
                while (!Files.exists(Path.of(args[1]))) {
                    Thread.sleep(20);
                }
                System.out.println("resumed");
            }
            default -> throw new IllegalArgumentException(args[0]);
        }
    }

    /** The input is one of the batch's files, which the driver reads in its folder and a task through SparkFiles. */
    private static void countWords(String file, @Nullable String output) throws IOException {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
            JavaPairRDD<String, Integer> counts = context.parallelize(Files.readAllLines(Path.of(file)), 2)
                    .union(context.parallelize(List.of(file), 1)
                            .flatMap(name -> Files.readAllLines(Path.of(SparkFiles.get(name)))
                                    .iterator()))
                    .flatMap(line -> List.of(line.split(" ")).iterator())
                    .mapToPair(word -> new Tuple2<>(word, 1))
                    .reduceByKey(Integer::sum);
            System.out.println(new TreeMap<>(counts.collectAsMap()));
            if (output != null) {
                counts.saveAsTextFile(output);
            }
        }
    }
}

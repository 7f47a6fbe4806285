package dev.iskra.cli.archive;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** Does what most jobs do, so that the classes which they load get into the archive. */
public final class TrainingJob {
    private TrainingJob() {}

    private record Word(String text, int length) implements Serializable {}

    /** Takes a scratch folder and the master of a {@link TrainingGateway}. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        runLocally(Path.of(args[0]));
        new JavaSparkContext(new SparkConf().setMaster(args[1])).stop();
    }

    private static void runLocally(Path scratch) throws IOException, ClassNotFoundException {
        Path text = Files.writeString(scratch.resolve("text"), "to be or not to be\nthat is the question\n");
        SparkSession session = SparkSession.builder().appName("training").getOrCreate();
        try (JavaSparkContext context = new JavaSparkContext(session.sparkContext())) {
            Broadcast<List<String>> skipped = context.broadcast(new ArrayList<>(List.of("the")));
            JavaRDD<String> words = context.textFile(text.toString())
                    .flatMap(line -> Arrays.asList(line.toLowerCase(Locale.ROOT).split("[\\s\\p{Punct}]+"))
                            .iterator())
                    .filter(word -> !skipped.value().contains(word))
                    .cache();
            JavaPairRDD<String, Integer> counts =
                    words.mapToPair(word -> new Tuple2<>(word, 1)).reduceByKey(Integer::sum);
            counts.sortByKey().saveAsTextFile(scratch.resolve("counts").toString());
            System.out.printf("%s %d%n", counts.collectAsMap(), words.distinct().count());
            System.out.println(counts.join(words.mapToPair(word -> new Tuple2<>(word, new Word(word, word.length())))
                            .groupByKey()
                            .mapValues(group -> group.iterator().next()))
                    .take(3));
            System.out.println(context.parallelize(List.of(1L, 2L, 3L))
                    .map(number -> number * 0.5)
                    .reduce(Double::sum));
            System.out.println(counts.collect().stream()
                    .sorted(Comparator.comparing(Tuple2::_1))
                    .map(Tuple2::toString)
                    .collect(Collectors.joining()));
            ScalaTraining.run(context.sc(), text.toString());
        }
    }
}

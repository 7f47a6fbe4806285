package dev.iskra.benchmarks.jobs;

import java.util.Arrays;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Counts the words of a text. */
public final class WordCount {
    private WordCount() {}

    public static void main(String[] args) {
        Rounds.run(
                "word count",
                args,
                (context, inputs) -> Digest.ofAnyOrder(
                        count(context.textFile(inputs.get(0))),
                        word -> Digest.mix(word._1().hashCode(), word._2())));
    }

    static JavaPairRDD<String, Integer> count(JavaRDD<String> lines) {
        return lines.flatMap(line -> Arrays.asList(line.split(" ", -1)).iterator())
                .mapToPair(word -> new Tuple2<>(word, 1))
                .reduceByKey(Integer::sum);
    }
}

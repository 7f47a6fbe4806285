package dev.iskra.benchmarks.jobs;

import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Prints the count of each word of a file. It is timed from outside, from command to exit. */
public final class SmallWordCount {
    private SmallWordCount() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("small word count"))) {
            for (Tuple2<String, Integer> word :
                    WordCount.count(context.textFile(args[0])).collect()) {
                System.out.println(word._1() + ": " + word._2());
            }
        }
    }
}

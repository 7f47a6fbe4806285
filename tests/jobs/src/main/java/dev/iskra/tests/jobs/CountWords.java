package dev.iskra.tests.jobs;

import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Saves the count of each word of its first argument in its second. */
public final class CountWords {
    private CountWords() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("count words"))) {
            context.textFile(args[0])
                    .flatMap(line -> List.of(line.split(" ", -1)).iterator())
                    .mapToPair(word -> new Tuple2<>(word, 1))
                    .reduceByKey(Integer::sum)
                    .saveAsTextFile(args[1]);
        }
    }
}

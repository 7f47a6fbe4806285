package dev.iskra.examples;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Prints the most frequent words of a text. It uses only Spark's API, so the same jar runs on Spark. */
public final class WordCount {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final int TOP = 10;

    private WordCount() {}

    public static void main(String[] args) {
        if (args.length != 1) {
            System.err.println("Usage: WordCount FILE");
            System.exit(2);
        }
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("Word count"))) {
            List<Tuple2<Long, String>> top = context.textFile(args[0])
                    .flatMap(line -> Arrays.asList(BETWEEN_WORDS.split(line.toLowerCase(Locale.ROOT)))
                            .iterator())
                    .filter(word -> !word.isEmpty())
                    .mapToPair(word -> new Tuple2<>(word, 1L))
                    .reduceByKey(Long::sum)
                    .mapToPair(counted -> new Tuple2<>(new Tuple2<>(counted._2(), counted._1()), true))
                    .sortByKey(new MostFrequentFirst())
                    .keys()
                    .take(TOP);
            for (Tuple2<Long, String> entry : top) {
                System.out.println(entry._1() + "\t" + entry._2());
            }
        }
    }

    private static final class MostFrequentFirst implements Comparator<Tuple2<Long, String>>, Serializable {
        private static final long serialVersionUID = 1;

        @Override
        public int compare(Tuple2<Long, String> left, Tuple2<Long, String> right) {
            int byCount = right._1().compareTo(left._1());
            return byCount != 0 ? byCount : left._2().compareTo(right._2());
        }
    }
}

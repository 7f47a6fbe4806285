package dev.iskra.tests.spark3;

import java.util.List;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import scala.Tuple2;

/** An everyday job, which touches no Scala collection. */
public final class Spark3Job {
    private Spark3Job() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf())) {
            LongAccumulator lines = context.sc().longAccumulator("lines");
            Broadcast<Map<String, String>> plain = context.broadcast(Map.of("Be", "be"));
            JavaPairRDD<String, Integer> counts = context.parallelize(List.of("to Be or", "not to be"), 2)
                    .flatMap(line -> {
                        lines.add(1);
                        return List.of(line.split(" ", -1)).iterator();
                    })
                    .mapToPair(word -> new Tuple2<>(plain.value().getOrDefault(word, word), 1))
                    .reduceByKey(Integer::sum)
                    .persist(StorageLevel.MEMORY_AND_DISK());
            System.out.println(counts.leftOuterJoin(counts.filter(word -> word._2 > 1))
                            .mapValues(both -> both._1() + both._2().orElse(0))
                            .sortByKey()
                            .collect()
                    + " " + lines.value());
        }
    }
}

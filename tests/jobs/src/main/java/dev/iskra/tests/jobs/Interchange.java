package dev.iskra.tests.jobs;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.Optional;
import org.apache.spark.util.StatCounter;
import scala.Tuple2;

/** Saves files of each kind into the first folder, then prints those of each further one. */
public final class Interchange {
    private static final List<Class<? extends CompressionCodec>> CODECS =
            List.of(DefaultCodec.class, GzipCodec.class, BZip2Codec.class, Lz4Codec.class, SnappyCodec.class);

    private Interchange() {}

    public static void main(String[] args) {
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("interchange"))) {
            save(context, args[0] + "/");
            Stream.of(args).skip(1).forEach(folder -> print(context, folder + "/"));
        }
    }

    @SuppressWarnings("unchecked")
    private static void save(JavaSparkContext context, String folder) {
        JavaPairRDD<IntWritable, Text> pairs = Saved.writables(context, 2, 3);
        pairs.saveAsHadoopFile(
                folder + "sequence-plain", IntWritable.class, Text.class, SequenceFileOutputFormat.class);
        for (Class<? extends CompressionCodec> codec : CODECS) {
            pairs.saveAsHadoopFile(
                    folder + "sequence-" + codec.getSimpleName(),
                    IntWritable.class,
                    Text.class,
                    SequenceFileOutputFormat.class,
                    codec);
            pairs.saveAsTextFile(folder + "text-" + codec.getSimpleName(), codec);
        }
        context.parallelize(
                        Arrays.asList(
                                "a",
                                null,
                                new Counter(7),
                                new Tuple2<>(1, List.of(2L)),
                                Optional.of("x"),
                                Optional.empty(),
                                new StatCounter().merge(1).merge(3)),
                        2)
                .saveAsObjectFile(folder + "objects-plain");
        context.parallelizeDoubles(List.of(0.5), 1).saveAsObjectFile(folder + "objects-doubles");
        context.parallelize(Observe.range(3), 1).groupBy(n -> "group").saveAsObjectFile(folder + "objects-groups");
    }

    private static void print(JavaSparkContext context, String folder) {
        System.out.println(new TreeMap<>(context.sequenceFile(folder + "sequence-*", IntWritable.class, Text.class)
                .map(pair -> "" + pair)
                .countByValue()));
        System.out.println(new TreeMap<>(context.textFile(folder + "text-*").countByValue()));
        System.out.println(Observe.sorted(
                context.objectFile(folder + "objects-{plain,doubles}").collect()));
        System.out.println(context.<Tuple2<String, Iterable<Integer>>>objectFile(folder + "objects-groups")
                .map(group -> Observe.sorted(group._2()))
                .collect());
    }
}

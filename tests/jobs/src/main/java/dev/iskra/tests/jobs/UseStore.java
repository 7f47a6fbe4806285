package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Saves to and reads from the folder that the first argument names, in every way. Further arguments are KEY=VALUE for
 * the context's Hadoop configuration.
 */
public final class UseStore {
    private UseStore() {}

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws IOException {
        String base = args[0];
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().setAppName("store"))) {
            Stream.of(args)
                    .skip(1)
                    .map(setting -> setting.split("=", 2))
                    .forEach(setting -> context.hadoopConfiguration().set(setting[0], setting[1]));
            JavaRDD<Integer> numbers = context.parallelize(range(4), 2);
            JavaPairRDD<IntWritable, Text> pairs = Saved.writables(context, 2, 2);

            numbers.saveAsTextFile(base + "/text");
            numbers.saveAsTextFile(base + "/packed", BZip2Codec.class);
            numbers.saveAsObjectFile(base + "/objects");
            pairs.saveAsNewAPIHadoopFile(base + "/pairs", IntWritable.class, Text.class, TextOutputFormat.class);
            System.out.println(context.textFile(base + "/{text,packed}/part*0*," + base + "/pairs", 5)
                    .collect());
            System.out.println(context.objectFile(base + "/objects").collect());
            System.out.println(context.wholeTextFiles(base + "/text")
                    .values()
                    .map(String::length)
                    .collect());
            System.out.println(
                    context.binaryFiles(base + "/text").values().first().toArray().length);

            context.setCheckpointDir(base + "/checkpoints");
            numbers.checkpoint();
            System.out.println(numbers.collect());

            JavaRDD<Integer> failing = numbers.coalesce(1).map(n -> 1 / (3 - n));
            System.out.println(List.of(
                    thrown(() -> numbers.saveAsTextFile(base + "/text")),
                    thrown(() -> numbers.saveAsObjectFile(base + "/objects")),
                    thrown(() -> failing.saveAsTextFile(base + "/failed-text")),
                    thrown(() -> failing.saveAsObjectFile(base + "/failed-objects"))));

            FileSystem store = new Path(base).getFileSystem(context.hadoopConfiguration());
            System.out.println(leavesBelow(store, new Path(base), "").stream()
                    .filter(name -> !name.startsWith("checkpoints/"))
                    .sorted()
                    .toList());
            System.out.println(
                    String.join(
                                            "",
                                            context.wholeTextFiles(base + "/pairs/_SUCCESS")
                                                    .values()
                                                    .collect())
                                    .contains("magic")
                            ? "magic committer"
                            : "standard committer");
        }
    }

    /** Files and empty folders. */
    private static List<String> leavesBelow(FileSystem store, Path folder, String prefix) throws IOException {
        List<String> leaves = new ArrayList<>();
        for (FileStatus child : store.listStatus(folder)) {
            String name = prefix + child.getPath().getName();
            leaves.addAll(child.isFile() ? List.of(name) : leavesBelow(store, child.getPath(), name + "/"));
        }
        return leaves.isEmpty() ? List.of(prefix) : leaves;
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.names;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Makes and looks at the files of the cases on formats. */
final class Saved {
    private Saved() {}

    static String text(Path folder, String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    static JavaPairRDD<IntWritable, Text> writables(JavaSparkContext context, int count, int slices) {
        return context.parallelize(range(count), slices)
                .mapToPair(n -> new Tuple2<>(new IntWritable(n), new Text("v" + n)));
    }

    /** Spark's readers reuse their objects, so the text is taken at once. */
    static List<List<String>> texts(JavaPairRDD<?, ?> pairs) {
        return partitions(pairs.map(Object::toString));
    }

    /** The files below a folder by name, without checksums. */
    static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(file ->
                            Files.isRegularFile(file) && !file.toString().endsWith(".crc"))
                    .toList()) {
                contents.put(folder.relativize(file).toString(), Files.readString(file));
            }
        }
        return contents;
    }

    static List<String> visible(Path folder) throws IOException {
        return names(folder).stream().filter(name -> !name.endsWith(".crc")).toList();
    }

    /** Runs with one setting of the context's Hadoop configuration. */
    static <T> T with(JavaSparkContext context, String key, String value, Callable<T> body) throws Exception {
        context.hadoopConfiguration().set(key, value);
        try {
            return body.call();
        } finally {
            context.hadoopConfiguration().unset(key);
        }
    }
}

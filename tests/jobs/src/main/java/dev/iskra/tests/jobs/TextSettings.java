package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.spark.SerializableWritable;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/** Hadoop's settings and codecs for text. */
public final class TextSettings {
    private static final String DELIMITER = "textinputformat.record.delimiter";

    private TextSettings() {}

    public static Object codecs(JavaSparkContext context, Path folder) throws IOException {
        List<Object> seen = new ArrayList<>();
        for (Class<? extends CompressionCodec> codec :
                List.of(GzipCodec.class, DefaultCodec.class, BZip2Codec.class, Lz4Codec.class, SnappyCodec.class)) {
            Path output = folder.resolve(codec.getSimpleName());
            context.parallelize(List.of("żółć", "x".repeat(700_000)), 3).saveAsTextFile(output.toString(), codec);
            seen.add(List.of(
                    Saved.visible(output),
                    sorted(context.textFile(output.toString())
                            .map(String::hashCode)
                            .collect())));
        }
        return seen;
    }

    public static Object bzip2IsSplit(JavaSparkContext context, Path folder) throws Exception {
        Saved.with(context, "bzip2.compress.blocksize", "1", () -> {
            context.parallelize(range(1), 1)
                    .flatMap(unused -> range(300_000).iterator())
                    .saveAsTextFile(folder + "/out", BZip2Codec.class);
            return null;
        });
        return context.textFile(folder + "/out", 5)
                .glom()
                .map(lines -> List.of(lines.size(), lines.hashCode()))
                .collect();
    }

    public static Object delimiters(JavaSparkContext context, Path folder) throws Exception {
        String file = Saved.text(folder, "records", "\ufeffa\nb<>c<<>><><>żółć<>d");
        return List.of(
                Saved.with(
                        context,
                        DELIMITER,
                        "<>",
                        () -> Stream.of(1, 2, 3, 5)
                                .map(splits -> partitions(context.textFile(file, splits)))
                                .toList()),
                Saved.with(
                        context,
                        DELIMITER,
                        "\n",
                        () -> context.textFile(Saved.text(folder, "crlf", "a\r\nb\rc\n"))
                                .collect()),
                context.textFile(file).count());
    }

    public static Object leastSplitSize(JavaSparkContext context, Path folder) throws Exception {
        String file = Saved.text(folder, "lines", "line\n".repeat(100));
        return Saved.with(
                context,
                "mapreduce.input.fileinputformat.split.minsize",
                "200",
                () -> context.textFile(file, 10).getNumPartitions());
    }

    public static Object recursive(JavaSparkContext context, Path folder) throws Exception {
        Saved.text(folder, "top", "top");
        Saved.text(Files.createDirectories(folder.resolve("a/b")), "deep", "deep");
        Saved.text(Files.createDirectories(folder.resolve("_logs")), "log", "hidden");
        return Saved.with(
                context,
                "mapreduce.input.fileinputformat.input.dir.recursive",
                "true",
                () -> List.of(
                        sorted(context.textFile(folder.toString()).collect()),
                        sorted(context.wholeTextFiles(folder.toString())
                                .values()
                                .collect())));
    }

    public static Object givenAtTheStart() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), "settings");
        String relative = folder.getFileName().toString();
        SparkConf conf = new SparkConf()
                .setAppName("settings")
                .set("spark.hadoop." + DELIMITER, ";")
                .set("spark.hadoop.validateOutputSpecs", "false")
                .set("spark.hadoop.mapred.output.compress", "true")
                .set("spark.hadoop.mapred.output.compression.codec", BZip2Codec.class.getName())
                .set("spark.files.ignoreCorruptFiles", "true")
                .set("spark.files.ignoreMissingFiles", "true");
        try (JavaSparkContext context = new JavaSparkContext(conf)) {
            Saved.text(folder, "a", "1;2");
            Saved.text(folder, "b.gz", "no archive");
            Saved.text(folder, "c", "3");
            JavaRDD<String> records = context.textFile(relative + "/a," + relative + "/b.gz," + relative + "/c", 1);
            int partitions = records.getNumPartitions();
            Files.delete(folder.resolve("c"));
            records.saveAsTextFile(relative + "/out");
            records.saveAsTextFile(relative + "/out");
            return List.of(
                    partitions,
                    records.collect(),
                    Saved.visible(folder.resolve("out")),
                    context.hadoopConfiguration().get(DELIMITER));
        } finally {
            org.apache.hadoop.fs.FileUtil.fullyDelete(folder.toFile());
        }
    }

    public static Object configurationInClosures(JavaSparkContext context) throws Exception {
        return Saved.with(context, "my.key", "${my.other}-${fs.defaultFS}", () -> {
            SerializableConfiguration held = new SerializableConfiguration(context.hadoopConfiguration());
            Broadcast<SerializableConfiguration> sent = SerializableConfiguration.broadcast(context.sc());
            SerializableWritable<Text> text = new SerializableWritable<>(new Text("żółć"));
            return context.parallelize(range(1))
                    .map(n -> List.of(
                            held.value().getRaw("my.key"),
                            sent.value().value().get("io.file.buffer.size"),
                            text.toString()))
                    .collect();
        });
    }
}

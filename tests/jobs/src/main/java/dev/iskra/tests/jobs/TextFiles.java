package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.names;
import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** Reading and saving text. */
public final class TextFiles {
    private TextFiles() {}

    public static Object splits(JavaSparkContext context, Path folder) throws IOException {
        String file = lines(folder.resolve("lines.txt"), 23);
        return List.of(
                partitions(context.textFile(file)),
                partitions(context.textFile(file, 1)),
                partitions(context.textFile(file, 7)),
                partitions(context.textFile("file:" + file, 60)));
    }

    public static Object lineEndings(JavaSparkContext context, Path folder) throws IOException {
        List<Object> seen = new ArrayList<>();
        for (String text :
                List.of("", "\n", "no end", "a\r\nb\r\n\r\nc\r\n", "a\rb\r\rc", "\ufeffżółć\n\ud83d\ude00\n\n")) {
            String file = Files.writeString(folder.resolve(seen.size() + ".txt"), text)
                    .toString();
            seen.add(partitions(context.textFile(file)));
            seen.add(partitions(context.textFile(file, 9)));
        }
        return seen;
    }

    public static Object emptyFileHasNoPartitions(JavaSparkContext context, Path folder) throws IOException {
        JavaPairRDD<String, Integer> pairs =
                context.textFile(lines(folder.resolve("empty.txt"), 0)).mapToPair(line -> new Tuple2<>(line, 1));
        Path output = folder.resolve("output");
        pairs.saveAsTextFile(output.toString());
        return List.of(
                pairs.count(),
                pairs.take(1),
                partitions(pairs.distinct()),
                partitions(pairs.reduceByKey(Integer::sum)),
                partitions(pairs.groupByKey(2)),
                partitions(pairs.sortByKey()),
                partitions(pairs.join(context.parallelizePairs(List.of(new Tuple2<>("a", 1)), 2))),
                names(output).stream().filter(name -> !name.endsWith(".crc")).toList(),
                partitions(context.textFile(output.toString())));
    }

    public static Object foldersGlobsAndLists(JavaSparkContext context, Path folder) throws IOException {
        String first = lines(folder.resolve("a.txt"), 2);
        String second = lines(folder.resolve("b.txt"), 9);
        lines(folder.resolve("c.log"), 3);
        lines(folder.resolve("_ignored"), 1);
        lines(folder.resolve(".hidden"), 1);
        // Spark takes a folder's files in the order in which the file system lists them.
        return List.of(
                sorted(partitions(context.textFile(folder.toString()))),
                sorted(partitions(context.textFile(folder + "/*.txt", 4))),
                sorted(partitions(context.textFile(folder + "/{a,c}.*"))),
                partitions(context.textFile(second + "," + first)));
    }

    @Gives("[[one, two]]")
    public static Object gzip(JavaSparkContext context, Path folder) throws IOException {
        return partitions(context.textFile(gzipped(folder.resolve("text.gz"), "one\ntwo\n"), 4));
    }

    public static Object largeFile(JavaSparkContext context, Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("large.txt"), ("x".repeat(99) + "\n").repeat(720_000));
        List<Object> seen = List.of(
                sizes(context.textFile(file.toString())),
                sizes(SparkSession.builder()
                        .getOrCreate()
                        .read()
                        .textFile(file.toString())
                        .javaRDD()));
        Files.delete(file);
        return seen;
    }

    public static Object missingInput(JavaSparkContext context, Path folder) {
        JavaRDD<String> lines = context.textFile(folder.resolve("absent").toString());
        return List.of(thrown(lines::count), Observe.mentions(messageOf(lines::count), "absent"));
    }

    public static Object sessionReader(JavaSparkContext context, Path folder) throws IOException {
        SparkSession session = SparkSession.builder().getOrCreate();
        List<String> files = new ArrayList<>();
        for (int size = 1; size <= 7; size++) {
            files.add(lines(folder.resolve(size + ".txt"), size));
        }
        return List.of(
                partitions(session.read().textFile(files.get(6)).javaRDD()),
                partitions(session.read().textFile(files.get(0), files.get(2)).toJavaRDD()),
                partitions(session.read().textFile(folder.toString()).javaRDD()),
                partitions(session.read()
                        .textFile(lines(folder.resolve("empty.txt"), 0))
                        .javaRDD()));
    }

    public static Object save(JavaSparkContext context, Path folder) throws IOException {
        Path output = folder.resolve("new/output");
        context.parallelize(List.of("żółć", "b"), 3)
                .mapToPair(word -> new Tuple2<>(word, word.length()))
                .saveAsTextFile(output.toString());
        Map<String, String> files = new TreeMap<>();
        for (String name : names(output)) {
            if (!name.endsWith(".crc")) {
                files.put(name, Files.readString(output.resolve(name)));
            }
        }
        return List.of(files, sorted(context.textFile(output.toString()).collect()));
    }

    @Gives("[org.apache.hadoop.mapred.FileAlreadyExistsException, [kept.txt]]")
    public static Object saveRefusesAnExistingFolder(JavaSparkContext context, Path folder) throws IOException {
        lines(folder.resolve("kept.txt"), 1);
        return List.of(thrown(() -> context.parallelize(range(3)).saveAsTextFile(folder.toString())), names(folder));
    }

    static String gzipped(Path file, String text) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return file.toString();
    }

    private static String lines(Path file, int count) throws IOException {
        return Files.write(file, range(count).stream().map(n -> count + "-" + n).toList())
                .toString();
    }

    private static List<Integer> sizes(JavaRDD<String> lines) {
        return lines.mapPartitions(records -> {
                    Counter size = new Counter(0);
                    records.forEachRemaining(line -> size.value++);
                    return List.of(size.value).iterator();
                })
                .collect();
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.names;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Files that Spark reads or saves wrongly without a word. */
public final class SoundFiles {
    private SoundFiles() {}

    @Gives("[org.apache.spark.SparkException, [], 4]")
    public static Object failedSaveLeavesNothing(JavaSparkContext context, Path folder) throws IOException {
        String output = folder.resolve("output").toString();
        JavaRDD<Integer> numbers = context.parallelize(range(4), 4);
        String failure = thrown(() -> numbers.map(n -> 1 / (3 - n)).saveAsTextFile(output));
        List<String> left = names(folder);
        numbers.saveAsTextFile(output);
        return List.of(failure, left, context.textFile(output).count());
    }

    @Gives("[[org.apache.hadoop.mapred.FileAlreadyExistsException, saved], true, [output]]")
    public static Object ofTwoSavesToOneFolderOneWinsWhole(JavaSparkContext context, Path folder) throws IOException {
        String output = folder.resolve("output").toString();
        String meeting =
                Files.createTempDirectory(folder.getParent(), "meeting").toString();
        Map<String, CompletableFuture<String>> saves = new TreeMap<>();
        for (String row : List.of("a", "b")) {
            // Both are past the check that the folder is free before either ends.
            JavaRDD<String> rows = context.parallelize(List.of(row), 1).flatMap(own -> {
                Files.writeString(Path.of(meeting, own), "");
                Signals.await(Path.of(meeting, own.equals("a") ? "b" : "a"));
                return List.of(own, own).iterator();
            });
            saves.put(
                    row,
                    CompletableFuture.runAsync(() -> rows.saveAsTextFile(output), save -> new Thread(save).start())
                            .handle((done, failure) -> failure == null
                                    ? "saved"
                                    : failure.getCause().getClass().getName()));
        }
        List<String> outcomes =
                sorted(saves.values().stream().map(CompletableFuture::join).toList());
        String winner = saves.get("a").join().equals("saved") ? "a" : "b";
        return List.of(outcomes, context.textFile(output).collect().equals(List.of(winner, winner)), names(folder));
    }

    @Gives("[[data[1].txt], [a,b.txt], [100% a b.txt], [data1.txt]]")
    public static Object literalPathWins(JavaSparkContext context, Path folder) throws IOException {
        for (String name : List.of("data[1].txt", "data1.txt", "a,b.txt", "100% a b.txt")) {
            Files.writeString(folder.resolve(name), name);
        }
        return Stream.of("data[1].txt", "a,b.txt", "100% a b.txt", "data[12].txt")
                .map(name -> context.textFile(folder + "/" + name).collect())
                .toList();
    }

    @Gives("[named, named, named]")
    public static Object textThatIsNotUtf8IsRefused(JavaSparkContext context, Path folder) throws IOException {
        return Stream.of(
                        Files.writeString(folder.resolve("latin.txt"), "ok\ncafé\n", StandardCharsets.ISO_8859_1)
                                .toString(),
                        Files.writeString(folder.resolve("wide.txt"), "ok\n", StandardCharsets.UTF_16)
                                .toString(),
                        TextFiles.gzipped(folder.resolve("packed.txt"), "ok\n"))
                .map(file ->
                        Observe.mentions(messageOf(() -> context.textFile(file).count()), file, "iskra.text.charset"))
                .toList();
    }

    @Gives("[[café], [caf\ufffd]]")
    public static Object textSettings() throws IOException {
        Path file = Files.writeString(
                Files.createTempFile(Path.of("").toAbsolutePath(), "latin", ".txt"),
                "café",
                StandardCharsets.ISO_8859_1);
        List<Object> seen =
                List.of(read(file, "iskra.text.charset", "ISO-8859-1"), read(file, "iskra.text.malformed", "replace"));
        Files.delete(file);
        return seen;
    }

    private static List<String> read(Path file, String key, String value) {
        try (JavaSparkContext context =
                new JavaSparkContext(new SparkConf().setAppName(key).set(key, value))) {
            return context.textFile(file.toString()).collect();
        }
    }
}

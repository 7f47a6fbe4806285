package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;

/** Files that the driver adds. */
public final class AddedFiles {
    private AddedFiles() {}

    @Gives("[[first], first]")
    public static Object tasksAndDriverGetACopy(JavaSparkContext context, Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a note, e.txt"), "first");
        context.addFile(file.toString());
        context.addFile(file.toUri().toString());
        return List.of(onTasks(context, "a note, e.txt"), read("a note, e.txt"));
    }

    @Gives("[[one], [two], []]")
    public static Object aFolderKeepsItsShape(JavaSparkContext context, Path folder) throws IOException {
        Path tree = folder.resolve("tree");
        Files.writeString(Files.createDirectories(tree.resolve("inner")).resolve("b"), "two");
        Files.writeString(tree.resolve("a"), "one");
        Files.writeString(tree.resolve("empty"), "");
        context.addFile(tree.toUri().toString(), true);
        return List.of(onTasks(context, "tree/a"), onTasks(context, "tree/inner/b"), onTasks(context, "tree/empty"));
    }

    @Gives("[true]")
    public static Object aLargeFileArrivesWhole(JavaSparkContext context, Path folder) throws IOException {
        byte[] content = new byte[(5 << 20) + 1];
        new Random(1).nextBytes(content);
        int hash = Arrays.hashCode(content);
        context.addFile(Files.write(folder.resolve("large.bin"), content).toString());
        return context.parallelize(range(6), 6)
                .map(n -> Arrays.hashCode(Files.readAllBytes(Path.of(SparkFiles.get("large.bin")))) == hash)
                .distinct()
                .collect();
    }

    @Gives("[[once]]")
    public static Object aTasksOwnThreadFindsThem(JavaSparkContext context, Path folder) throws IOException {
        context.addFile(Files.writeString(folder.resolve("pooled.txt"), "once").toString());
        return List.of(context.parallelize(range(1), 1)
                .map(n -> {
                    CompletableFuture<String> path = new CompletableFuture<>();
                    ForkJoinPool.commonPool().execute(() -> path.complete(SparkFiles.get("pooled.txt")));
                    return Files.readString(Path.of(path.get(1, TimeUnit.MINUTES)));
                })
                .collect());
    }

    public static Object refusals(JavaSparkContext context, Path folder) {

        context.addJar(folder.resolve("absent.jar").toString());
        return List.of(
                Observe.thrown(() -> context.addFile(folder.resolve("absent").toString())),
                Observe.thrown(() -> context.addFile(folder.toString())));
    }

    @Gives("[[set], false]")
    public static Object aSettingAddsFilesUntilTheStop() throws IOException {
        Path file = Files.writeString(Files.createTempFile("setting", ".txt"), "set");
        String name = file.getFileName().toString();
        List<String> seen;
        Path copy;
        try (JavaSparkContext context = new JavaSparkContext(new SparkConf().set("spark.files", file.toString()))) {
            seen = onTasks(context, name);
            copy = Path.of(SparkFiles.get(name));
        } finally {
            Files.delete(file);
        }
        return List.of(seen, Files.exists(copy));
    }

    static List<String> onTasks(JavaSparkContext context, String name) {
        return context.parallelize(range(6), 6).map(n -> read(name)).distinct().collect();
    }

    private static String read(String name) throws IOException {
        return Files.readString(Path.of(SparkFiles.get(name)));
    }
}

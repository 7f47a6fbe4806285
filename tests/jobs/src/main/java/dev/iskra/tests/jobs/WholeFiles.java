package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.partitions;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.input.PortableDataStream;

/** Files as single records, and as records of one length. */
public final class WholeFiles {
    private WholeFiles() {}

    public static Object texts(JavaSparkContext context, Path folder) throws IOException {
        Saved.text(folder, "a b.txt", "one\r\nżółć\n");
        Saved.text(folder, "empty.txt", "");
        Saved.text(folder, "_hidden", "no");
        TextFiles.gzipped(folder.resolve("c.gz"), "packed");
        String prefix = folder.toString();
        return sorted(context.wholeTextFiles(prefix)
                .map(file -> file._1().replace(prefix, "") + "=" + file._2())
                .collect());
    }

    public static Object partitionCounts(JavaSparkContext context, Path folder) throws IOException {
        for (int i = 0; i < 11; i++) {
            Saved.text(folder, i + ".txt", "0123456789");
        }
        List<Object> counts = new ArrayList<>();
        for (int least : List.of(0, 1, 2, 3, 5, 11, 50)) {
            counts.add(List.of(
                    context.wholeTextFiles(folder.toString(), least).getNumPartitions(),
                    context.binaryFiles(folder.toString(), least).getNumPartitions()));
        }
        return List.of(
                counts,
                context.wholeTextFiles(folder.toString()).getNumPartitions(),
                context.binaryFiles(folder.toString()).getNumPartitions());
    }

    public static Object nothingToRead(JavaSparkContext context, Path folder) {
        return List.of(
                context.wholeTextFiles(folder.toString()).getNumPartitions(),
                context.binaryFiles(folder.toString()).count(),
                thrown(() -> context.wholeTextFiles(folder + "/absent").count()),
                thrown(() -> context.binaryFiles(folder + "/*.bin").count()),
                thrown(() -> context.binaryRecords(folder + "/absent", 2).count()));
    }

    public static Object streams(JavaSparkContext context, Path folder) throws IOException {
        Files.write(folder.resolve("a.bin"), new byte[] {0, 0, 1, 2, -1});
        String packed = TextFiles.gzipped(folder.resolve("b.gz"), "not unpacked");
        JavaPairRDD<String, PortableDataStream> files =
                context.binaryFiles(folder.toString()).cache();
        PortableDataStream onDriver = files.collectAsMap().get("file:" + packed);
        return List.of(
                sorted(files.repartition(2)
                        .values()
                        .map(file -> {
                            try (DataInputStream stream = file.open()) {
                                return stream.readInt();
                            }
                        })
                        .collect()),
                Arrays.equals(onDriver.toArray(), Files.readAllBytes(Path.of(packed))),
                onDriver.getPath().equals("file:" + packed),
                onDriver.getConfiguration().get("fs.defaultFS"));
    }

    public static Object fixedRecords(JavaSparkContext context, Path folder) throws IOException {
        String small = Saved.text(folder, "small", "abcdefghi");
        Path large = Files.writeString(folder.resolve("large"), "1234567".repeat(11_000_000));
        List<Object> seen = List.of(
                partitions(context.binaryRecords(small + "," + Saved.text(folder, "empty", ""), 3)
                        .map(bytes -> new String(bytes, UTF_8))),
                context.binaryRecords(large.toString(), 7)
                        .filter(bytes -> bytes[0] == '1')
                        .mapPartitions(records -> {
                            int count = 0;
                            for (; records.hasNext(); records.next()) {
                                count++;
                            }
                            return List.of(count).iterator();
                        })
                        .collect());
        Files.delete(large);
        return seen;
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.mentions;
import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.range;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.spark.api.java.JavaSparkContext;

/** Archives that are joined, empty or damaged give all their text, or an error that names them. */
public final class SoundArchives {
    private static final int LINES = 30_000;

    private SoundArchives() {}

    @Gives("[[60000, 60000, [60000], []]]")
    public static Object everyReaderGetsAllOfJoinedArchives(JavaSparkContext context, Path folder) throws Exception {
        Set<String> seen = new TreeSet<>();
        for (Class<? extends CompressionCodec> codec : List.of(
                GzipCodec.class,
                DefaultCodec.class,
                BZip2Codec.class,
                Lz4Codec.class,
                SnappyCodec.class,
                ZStandardCodec.class)) {
            Path archive = saved(context, folder, codec);
            String file = Files.write(archive, Files.readAllBytes(archive), StandardOpenOption.APPEND)
                    .toString();
            String empty = Files.createFile(archive.resolveSibling("empty" + archive.getFileName()))
                    .toString();
            List<Object> counts = new ArrayList<>();
            counts.add(context.textFile(file).count());
            counts.add(Saved.with(
                    context,
                    "textinputformat.record.delimiter",
                    "\n",
                    () -> context.textFile(file).count()));
            counts.add(context.wholeTextFiles(file)
                    .map(whole -> whole._2().lines().count())
                    .collect());
            counts.add(context.wholeTextFiles(empty).values().first().lines().toList());
            seen.add(counts.toString());
        }
        return seen;
    }

    @Gives("[named]")
    public static Object aLaterGzipMemberThatIsCutOrDamagedIsNamed(JavaSparkContext context, Path folder)
            throws IOException {
        byte[] member = Files.readAllBytes(saved(context, folder, GzipCodec.class));
        byte[] damaged = member.clone();
        damaged[0]++;
        Set<String> seen = new TreeSet<>();
        for (byte[] second : List.of(damaged, Arrays.copyOf(member, 1), Arrays.copyOf(member, 6))) {
            Path joined = Files.write(folder.resolve(second.length + ".gz"), member);
            String file = Files.write(joined, second, StandardOpenOption.APPEND).toString();
            seen.add(mentions(messageOf(() -> context.textFile(file).count()), file));
            seen.add(mentions(messageOf(() -> context.wholeTextFiles(file).count()), file));
        }
        return seen;
    }

    @Gives("[named]")
    public static Object aDamagedBzip2BlockIsNamed(JavaSparkContext context, Path folder) throws IOException {
        byte[] whole = Files.readAllBytes(saved(context, folder, BZip2Codec.class));
        Set<String> seen = new TreeSet<>();
        // The block's tables come first, and then its text.
        for (int place : List.of(20, 60, 400, whole.length / 2)) {
            byte[] damaged = whole.clone();
            Arrays.fill(damaged, place, place + 40, (byte) 0x55);
            String file = Files.write(folder.resolve(place + ".bz2"), damaged).toString();
            seen.add(mentions(messageOf(() -> context.textFile(file, 1).count()), file));
            seen.add(mentions(messageOf(() -> context.wholeTextFiles(file).count()), file));
            seen.add(mentions(
                    messageOf(() -> context.hadoopFile(file, TextInputFormat.class, LongWritable.class, Text.class, 1)
                            .count()),
                    file));
        }
        return seen;
    }

    private static Path saved(JavaSparkContext context, Path folder, Class<? extends CompressionCodec> codec)
            throws IOException {
        Path output = folder.resolve(codec.getSimpleName());
        context.parallelize(range(LINES), 1).saveAsTextFile(output.toString(), codec);
        return output.resolve(Saved.visible(output).get(1));
    }
}

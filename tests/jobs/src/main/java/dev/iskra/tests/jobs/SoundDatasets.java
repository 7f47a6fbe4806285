package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.mentions;
import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/** Saves to and reads from {@code catalog://}. */
public final class SoundDatasets {
    private SoundDatasets() {}

    @Gives("[[c], [a, b], [c], [c], []]")
    public static Object eachSaveIsTheNextVersion(JavaSparkContext context) {
        String words = fresh(context, "Words_v1.0");
        save(context, words, "a", "b");
        save(context, words + "/", "c");
        List<Object> seen = new ArrayList<>();
        for (String version : List.of("", "@1", "@2", "@latest/")) {
            seen.add(context.textFile(words + version).collect());
        }
        context.emptyRDD().saveAsTextFile(words);
        seen.add(context.textFile(words).collect());
        return seen;
    }

    @Gives("[[a], [a], [a], [a!]]")
    public static Object aReadKeepsTheVersionOfItsCall(JavaSparkContext context) {
        String words = fresh(context, "pinned");
        save(context, words, "a");
        JavaRDD<String> unlisted = context.textFile(words);
        JavaRDD<String> byHadoop = context.newAPIHadoopFile(
                        words, TextInputFormat.class, LongWritable.class, Text.class, context.hadoopConfiguration())
                .values()
                .map(Text::toString);
        JavaRDD<String> computed = context.textFile(words);
        computed.map(word -> word + "!").saveAsTextFile(words);
        return List.of(
                unlisted.collect(),
                byHadoop.collect(),
                computed.collect(),
                context.textFile(words).collect());
    }

    @Gives("[[c, a, b, file], [b], [a, b], [part-00000=2, part-00001=2], [2, 2], 4]")
    public static Object everyReaderOfFilesTakesListsAndPatterns(JavaSparkContext context, Path folder)
            throws IOException {
        String words = fresh(context, "listed");
        save(context, words, "a", "b");
        save(context, words, "c");
        Path file = Files.writeString(folder.resolve("file"), "file");
        return List.of(
                context.textFile(words + "," + words + "@1," + file).collect(),
                context.textFile(words + "@1/part-00001").collect(),
                context.textFile(words + "@1/part-*{0,1}").collect(),
                context.wholeTextFiles(words + "@1")
                        .map(each -> each._1().replaceAll(".*/", "") + "="
                                + each._2().length())
                        .collect(),
                context.binaryFiles(words + "@1")
                        .values()
                        .map(content -> content.toArray().length)
                        .collect(),
                context.binaryRecords(words + "@1", 1).count());
    }

    @Gives("[[0, 1, 2, 3], [0, 1, 2, 3], [(0,v0), (1,v1)], [(0,v0), (1,v1)], 0]")
    public static Object everySaveToAPathPublishes(JavaSparkContext context) {
        String data = fresh(context, "formats");
        JavaRDD<Integer> numbers = context.parallelize(range(4), 2);
        JavaPairRDD<IntWritable, Text> pairs = Saved.writables(context, 2, 2);
        numbers.saveAsTextFile(data, GzipCodec.class);
        numbers.saveAsObjectFile(data);
        pairs.saveAsHadoopFile(
                data, IntWritable.class, Text.class, org.apache.hadoop.mapred.SequenceFileOutputFormat.class);
        pairs.saveAsNewAPIHadoopFile(data, IntWritable.class, Text.class, SequenceFileOutputFormat.class);
        pairs.saveAsNewAPIHadoopFile(data, IntWritable.class, Text.class, NullOutputFormat.class);
        return List.of(
                context.textFile(data + "@1").collect(),
                context.objectFile(data + "@2").collect(),
                context.sequenceFile(data + "@3", IntWritable.class, Text.class).collect(),
                context.sequenceFile(data + "@4", IntWritable.class, Text.class).collect(),
                context.textFile(data + "@5").count());
    }

    @Gives("[[(0,v0), (1,v1)], [(0,v0), (1,v1), (0,v0), (1,v1)]]")
    @SuppressWarnings("unchecked")
    public static Object aHadoopJobMayNameDatasets(JavaSparkContext context) throws IOException {
        String data = fresh(context, "in_jobs");
        JavaPairRDD<IntWritable, Text> pairs = Saved.writables(context, 2, 2);
        JobConf old = new JobConf();
        old.setOutputKeyClass(IntWritable.class);
        old.setOutputValueClass(Text.class);
        old.setOutputFormat(org.apache.hadoop.mapred.SequenceFileOutputFormat.class);
        org.apache.hadoop.mapred.FileOutputFormat.setOutputPath(old, new org.apache.hadoop.fs.Path(data));
        org.apache.hadoop.mapred.FileInputFormat.setInputPaths(old, data);
        Job job = Job.getInstance();
        job.setOutputKeyClass(IntWritable.class);
        job.setOutputValueClass(Text.class);
        job.setOutputFormatClass(SequenceFileOutputFormat.class);
        FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(data));
        FileInputFormat.setInputPaths(job, data + "@1," + data);

        pairs.saveAsHadoopDataset(old);
        pairs.saveAsNewAPIHadoopDataset(job.getConfiguration());
        return List.of(
                context.hadoopRDD(
                                old,
                                org.apache.hadoop.mapred.SequenceFileInputFormat.class,
                                IntWritable.class,
                                Text.class)
                        .collect(),
                context.newAPIHadoopRDD(
                                job.getConfiguration(), SequenceFileInputFormat.class, IntWritable.class, Text.class)
                        .collect());
    }

    @Gives("[0, 1, 2, 3, 4, 5]")
    public static Object writersAtOnceEachGetAWholeVersion(JavaSparkContext context) {
        String words = fresh(context, "raced");
        range(6).stream()
                .map(writer -> CompletableFuture.runAsync(
                        () -> save(context, words, "" + writer, "" + writer), save -> new Thread(save).start()))
                .toList()
                .forEach(CompletableFuture::join);
        return sorted(range(6).stream()
                .map(version -> String.join(
                        "+",
                        context.textFile(words + "@" + (version + 1)).distinct().collect()))
                .toList());
    }

    @Gives("[org.apache.spark.SparkException, org.apache.spark.SparkException, [a], [b]]")
    public static Object aFailedSavePublishesNothingAndTakesNoNumber(JavaSparkContext context) {
        String words = fresh(context, "failed");
        save(context, words, "a");
        JavaRDD<Integer> failing = context.parallelize(range(4), 4).map(n -> 1 / (3 - n));
        String asText = thrown(() -> failing.saveAsTextFile(words));
        String asObjects = thrown(() -> failing.saveAsObjectFile(words));
        List<String> latest = context.textFile(words).collect();
        save(context, words, "b");
        return List.of(asText, asObjects, latest, context.textFile(words + "@2").collect());
    }

    @Gives("[named]")
    public static Object badAddressesAreExplained(JavaSparkContext context) {
        String words = fresh(context, "asked");
        save(context, words, "a");
        JavaRDD<Integer> numbers = context.parallelize(range(2));
        List<String> seen = new ArrayList<>();
        for (String name : List.of("", "..", "_drafts", "two words", "слова", "w*", "x".repeat(129))) {
            seen.add(mentions(
                    messageOf(() -> numbers.saveAsTextFile("catalog://" + name)),
                    "'" + name + "' is not a dataset's name"));
            seen.add(mentions(
                    messageOf(() -> context.textFile("catalog://" + name)), "'" + name + "' is not a dataset's name"));
        }
        for (String version : List.of("", "0", "-1", "01", "x", "99999999999")) {
            seen.add(mentions(
                    messageOf(() -> context.textFile(words + "@" + version)),
                    "'" + version + "' is not a dataset's version"));
        }
        seen.add(mentions(messageOf(() -> numbers.saveAsTextFile("catalog:words")), "catalog:words", "catalog://NAME"));
        seen.add(mentions(messageOf(() -> numbers.saveAsTextFile(words + "@7")), words + "@7", "new version"));
        seen.add(mentions(messageOf(() -> numbers.saveAsObjectFile(words + "/inner")), words + "/inner", "no slash"));
        seen.add(mentions(messageOf(() -> context.textFile(words + "/../../1/files")), "leads out"));
        seen.add(mentions(
                messageOf(() -> context.textFile("catalog://never-saved")), "There is no dataset 'never-saved'"));
        seen.add(mentions(messageOf(() -> context.objectFile(words + "@2")), "asked", "has no version 2"));
        org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(words);
        seen.add(mentions(
                messageOf(
                        () -> path.getFileSystem(context.hadoopConfiguration()).exists(path)),
                words + " is a dataset"));
        return seen.stream().distinct().toList();
    }

    /** Runs of the cases share a store. */
    static String fresh(JavaSparkContext context, String name) {
        return "catalog://" + name + "-" + context.sc().applicationId();
    }

    /** Each line is a part. */
    static void save(JavaSparkContext context, String path, String... lines) {
        context.parallelize(List.of(lines), lines.length).saveAsTextFile(path);
    }
}

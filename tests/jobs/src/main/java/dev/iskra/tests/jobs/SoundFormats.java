package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.mentions;
import static dev.iskra.tests.jobs.Observe.messageOf;
import static dev.iskra.tests.jobs.Observe.names;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.BZip2Codec;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.io.compress.GzipCodec;
import org.apache.hadoop.io.compress.Lz4Codec;
import org.apache.hadoop.io.compress.SnappyCodec;
import org.apache.hadoop.io.compress.ZStandardCodec;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LineRecordReader;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Formats and archives that Spark reads or saves wrongly, or not at all. */
@SuppressWarnings("unchecked")
public final class SoundFormats {
    private SoundFormats() {}

    @Gives("[[(0,v0), (1,v1), (2,v2), (3,v3)]]")
    public static Object readersHandOutFreshObjects(JavaSparkContext context, Path folder) {
        String file = folder + "/out";
        Saved.writables(context, 4, 1)
                .saveAsHadoopFile(file, IntWritable.class, Text.class, SequenceFileOutputFormat.class);
        JavaPairRDD<IntWritable, Text> newer = context.newAPIHadoopFile(
                file, SequenceFileInputFormat.class, IntWritable.class, Text.class, new Configuration());
        Set<String> seen = new TreeSet<>();
        for (JavaPairRDD<IntWritable, Text> pairs :
                List.of(context.sequenceFile(file, IntWritable.class, Text.class, 1), newer)) {
            seen.add(pairs.collect().toString());
            seen.add(pairs.glom().map(all -> "" + all).first());
            seen.add(pairs.cache().map(Object::toString).collect().toString());
            seen.add(pairs.repartition(3).sortByKey().collect().toString());
        }
        return seen;
    }

    @Gives("[[(k0,6), (k1,9)], [(k0,[0, 2, 4]), (k1,[1, 3, 5])], [[(null), {a=1}, 01 02, [x]]], [1, 2]]")
    public static Object writablesAreRecords(JavaSparkContext context) {
        JavaPairRDD<Text, LongWritable> pairs = context.parallelize(range(6), 2)
                .mapToPair(n -> new Tuple2<>(new Text("k" + n % 2), new LongWritable(n)))
                .cache();
        JavaPairRDD<Text, LongWritable> sums = pairs.reduceByKey((sum, next) -> {
            sum.set(sum.get() + next.get());
            return sum;
        });
        return List.of(
                sorted(sums.collect()),
                sorted(pairs.groupByKey().mapValues(Observe::sorted).collect()),
                context.parallelize(range(1))
                        .map(n -> {
                            MapWritable map = new MapWritable();
                            map.put(new Text("a"), new IntWritable(1));
                            return List.of(
                                    NullWritable.get(),
                                    map,
                                    new BytesWritable(new byte[] {1, 2}),
                                    new TreeSet<>(Set.of(new Text("x"))));
                        })
                        .repartition(2)
                        .collect(),
                context.parallelize(List.of(new IntWritable(1), new IntWritable(2)))
                        .collect());
    }

    @Gives("[0, 1, 2]")
    public static Object anObjectFileHoldsSnapshots(JavaSparkContext context, Path folder) {
        Counter reused = new Counter(0);
        context.parallelize(range(3), 1)
                .map(n -> {
                    reused.value = n;
                    return reused;
                })
                .saveAsObjectFile(folder + "/out");
        return context.<Counter>objectFile(folder + "/out")
                .map(counter -> counter.value)
                .collect();
    }

    @Gives("[[_SUCCESS, part-00000.zst, part-00001.zst, part-00002.zst], [a, b], [(0,a), (0,b)], 200000, 3]")
    public static Object zstdNeedsNoNativeHadoop(JavaSparkContext context, Path folder) throws IOException {
        context.parallelize(List.of("a", "b"), 3).saveAsTextFile(folder + "/text", ZStandardCodec.class);
        Saved.writables(context, 200_000, 1)
                .saveAsHadoopFile(
                        folder + "/blocks",
                        IntWritable.class,
                        Text.class,
                        SequenceFileOutputFormat.class,
                        ZStandardCodec.class);
        JobConf byRecord = new JobConf();
        SequenceFileOutputFormat.setOutputCompressorClass(byRecord, ZStandardCodec.class);
        Saved.writables(context, 3, 1)
                .saveAsHadoopFile(
                        folder + "/records", IntWritable.class, Text.class, SequenceFileOutputFormat.class, byRecord);
        return List.of(
                Saved.visible(folder.resolve("text")),
                context.textFile(folder + "/text").collect(),
                context.hadoopFile(folder + "/text", TextInputFormat.class, LongWritable.class, Text.class)
                        .collect(),
                intact(context, folder + "/blocks", 3),
                intact(context, folder + "/records", 1));
    }

    @Gives("[named]")
    public static Object anArchiveThatIsCutShortIsNamed(JavaSparkContext context, Path folder) throws IOException {
        Set<String> seen = new TreeSet<>();
        for (Class<? extends CompressionCodec> codec : List.of(
                GzipCodec.class,
                DefaultCodec.class,
                BZip2Codec.class,
                Lz4Codec.class,
                SnappyCodec.class,
                ZStandardCodec.class)) {
            Path output = folder.resolve(codec.getSimpleName());
            context.parallelize(range(100_000), 1).saveAsTextFile(output.toString(), codec);
            String file = cutShort(output.resolve(Saved.visible(output).get(1)), 0.8);
            seen.add(mentions(messageOf(() -> context.textFile(file).count()), file));
            seen.add(mentions(messageOf(() -> context.wholeTextFiles(file).count()), file));
            seen.add(mentions(
                    messageOf(() -> context.hadoopFile(file, TextInputFormat.class, LongWritable.class, Text.class)
                            .count()),
                    file));
        }
        return seen;
    }

    @Gives("[named]")
    public static Object aSequenceFileThatIsCutShortIsNamed(JavaSparkContext context, Path folder) throws IOException {
        JavaPairRDD<IntWritable, Text> pairs = Saved.writables(context, 200_000, 1);
        pairs.saveAsHadoopFile(folder + "/plain", IntWritable.class, Text.class, SequenceFileOutputFormat.class);
        pairs.saveAsHadoopFile(
                folder + "/blocks", IntWritable.class, Text.class, SequenceFileOutputFormat.class, DefaultCodec.class);
        Set<String> seen = new TreeSet<>();
        for (String name : List.of("plain", "blocks")) {
            Files.delete(folder.resolve(name + "/.part-00000.crc"));
            for (int cuts = 0; cuts < 5; cuts++) {
                String file = cutShort(folder.resolve(name + "/part-00000"), 0.83);
                seen.add(mentions(
                        messageOf(() -> context.sequenceFile(file, IntWritable.class, Text.class)
                                .count()),
                        file));
                seen.add(mentions(
                        messageOf(() -> context.newAPIHadoopFile(
                                        file,
                                        SequenceFileInputFormat.class,
                                        IntWritable.class,
                                        Text.class,
                                        new Configuration())
                                .count()),
                        file));
            }
        }
        return seen;
    }

    @Gives("[named, named, named, named, named]")
    public static Object theWrongKindOfFileIsNamed(JavaSparkContext context, Path folder) throws IOException {
        String text = Saved.text(folder, "text", "This is no sequence file");
        String bzip2 = Saved.text(folder, "text.bz2", "This is no archive");
        String latin = Files.writeString(folder.resolve("latin"), "café", StandardCharsets.ISO_8859_1)
                .toString();
        Saved.writables(context, 1, 1)
                .saveAsHadoopFile(folder + "/pairs", IntWritable.class, Text.class, SequenceFileOutputFormat.class);
        return List.of(
                mentions(messageOf(() -> context.objectFile(text).count()), text),
                mentions(messageOf(() -> context.textFile(bzip2).count()), bzip2),
                mentions(messageOf(() -> context.binaryRecords(text, 5).count()), text, "24 bytes"),
                mentions(messageOf(() -> context.wholeTextFiles(latin).count()), latin, "iskra.text.charset"),
                mentions(
                        messageOf(() -> context.objectFile(folder + "/pairs").count()),
                        folder + "/pairs",
                        "sequenceFile"));
    }

    @Gives("[[(0,data[1].txt)], [(0,a,b.txt)], [(0,100% {a} b.txt)], [(0,data1.txt)]]")
    public static Object literalPathWins(JavaSparkContext context, Path folder) throws IOException {
        for (String name : List.of("data[1].txt", "data1.txt", "a,b.txt", "100% {a} b.txt")) {
            Saved.text(folder, name, name);
        }
        return Stream.of("data[1].txt", "a,b.txt", "100% {a} b.txt", "data[12].txt")
                .map(name -> context.hadoopFile(
                                folder + "/" + name, TextInputFormat.class, LongWritable.class, Text.class)
                        .collect())
                .toList();
    }

    @Gives("[a, b, c]")
    public static Object anOldReaderThatCreatesOneObjectIsCopied(JavaSparkContext context, Path folder)
            throws IOException {
        return context.hadoopFile(
                        Saved.text(folder, "lines", "a\nb\nc"), OneText.class, LongWritable.class, Text.class, 1)
                .values()
                .glom()
                .map(all -> "" + all)
                .first();
    }

    @Gives("[(0,row)]")
    public static Object aSplitOfUnknownLengthKeepsItsRecords(JavaSparkContext context) {
        return context.hadoopRDD(new JobConf(), Region.class, LongWritable.class, Text.class)
                .collect();
    }

    @Gives("[org.apache.spark.SparkException, [], [_SUCCESS, part-00000]]")
    public static Object failedSaveLeavesNothing(JavaSparkContext context, Path folder) throws Exception {
        String failure = thrown(() -> Saved.writables(context, 4, 4)
                .filter(pair -> 1 / (3 - pair._1().get()) >= 0)
                .saveAsHadoopFile(folder + "/out", IntWritable.class, Text.class, TextOutputFormat.class));
        // An attempt that was killed a moment ago removes its own files.
        for (int waits = 0; waits < 200 && !names(folder).isEmpty(); waits++) {
            Thread.sleep(50);
        }
        List<String> left = names(folder);
        Saved.writables(context, 4, 1)
                .saveAsHadoopFile(folder + "/out", IntWritable.class, Text.class, TextOutputFormat.class);
        return List.of(failure, left, Saved.visible(folder.resolve("out")));
    }

    @Gives("[org.apache.hadoop.mapred.FileAlreadyExistsException, {out/theirs=kept}, [out]]")
    public static Object aFolderThatAppearsMeanwhileWins(JavaSparkContext context, Path folder) throws IOException {
        String output = folder + "/out";
        String failure = thrown(() -> Saved.writables(context, 1, 1)
                .filter(pair -> !Saved.text(Files.createDirectories(Path.of(output)), "theirs", "kept")
                        .isEmpty())
                .saveAsHadoopFile(output, IntWritable.class, Text.class, TextOutputFormat.class));
        return List.of(failure, Saved.contents(folder), names(folder));
    }

    @Gives("named")
    public static Object aFileThatATaskDoesNotSee(JavaSparkContext context, Path folder) throws IOException {
        String file = Saved.text(folder, "lines", "a\n");
        JavaRDD<String> lines = context.textFile(file);
        lines.getNumPartitions();
        Files.delete(Path.of(file));
        return mentions(messageOf(lines::count), file, "all executors see");
    }

    private static long intact(JavaSparkContext context, String path, int splits) {
        return context.sequenceFile(path, IntWritable.class, Text.class, splits)
                .filter(pair -> pair._2().toString().equals("v" + pair._1()))
                .count();
    }

    private static String cutShort(Path file, double share) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.truncate((long) (channel.size() * share));
        }
        return file.toString();
    }

    /** Like a small table, whose size rounds to nothing. It is its own split. */
    public static final class Region implements InputFormat<LongWritable, Text>, InputSplit {
        @Override
        public InputSplit[] getSplits(JobConf conf, int least) {
            return new InputSplit[] {this};
        }

        @Override
        public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf conf, Reporter reporter)
                throws IOException {
            return new LineRecordReader(new ByteArrayInputStream("row".getBytes(UTF_8)), 0, 3, conf);
        }

        @Override
        public long getLength() {
            return 0;
        }

        @Override
        public String[] getLocations() {
            return new String[0];
        }

        @Override
        public void write(DataOutput target) {}

        @Override
        public void readFields(DataInput source) {}
    }

    public static final class OneText extends TextInputFormat {
        @Override
        public RecordReader<LongWritable, Text> getRecordReader(InputSplit split, JobConf conf, Reporter reporter)
                throws IOException {
            Text only = new Text();
            return new LineRecordReader(conf, (org.apache.hadoop.mapred.FileSplit) split) {
                @Override
                public Text createValue() {
                    return only;
                }
            };
        }
    }
}

package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.names;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.compress.DefaultCodec;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobContext;
import org.apache.hadoop.mapred.KeyValueTextInputFormat;
import org.apache.hadoop.mapred.MapFileOutputFormat;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.hadoop.mapred.TextOutputFormat;
import org.apache.hadoop.mapred.lib.MultipleTextOutputFormat;
import org.apache.hadoop.mapred.lib.NLineInputFormat;
import org.apache.spark.api.java.JavaHadoopRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** The formats of {@code org.apache.hadoop.mapred}, and sequence and object files. */
public final class OldApiFormats {
    private OldApiFormats() {}

    public static Object textWithSplits(JavaSparkContext context, Path folder) throws IOException {
        String file = Saved.text(folder, "lines", "a\tb\nc\td\ne\tf\n");
        JavaHadoopRDD<LongWritable, Text> lines = (JavaHadoopRDD<LongWritable, Text>) context.hadoopFile(
                file + "," + Saved.text(folder, "empty", ""), TextInputFormat.class, LongWritable.class, Text.class, 3);
        return List.of(
                Saved.texts(lines),
                Saved.texts(context.hadoopFile(file, KeyValueTextInputFormat.class, Text.class, Text.class)),
                lines.kClassTag().toString(),
                lines.mapPartitionsWithInputSplit(
                                (split, pairs) -> List.of(
                                                ((FileSplit) split).getPath().getName()
                                                        + ((FileSplit) split).getStart()
                                                        + pairs.hasNext())
                                        .iterator(),
                                false)
                        .collect());
    }

    public static Object fromAJobConf(JavaSparkContext context, Path folder) throws IOException {
        JobConf conf = new JobConf();
        FileInputFormat.setInputPaths(conf, Saved.text(folder, "lines", "1\n2\n3\n4\n5\n"));
        conf.setInt("mapreduce.input.lineinputformat.linespermap", 2);
        return Saved.texts(context.hadoopRDD(conf, NLineInputFormat.class, LongWritable.class, Text.class));
    }

    public static Object missingInput(JavaSparkContext context, Path folder) {
        return thrown(() ->
                context.sequenceFile(folder + "/absent", Text.class, Text.class).count());
    }

    @SuppressWarnings("unchecked")
    public static Object sequenceFiles(JavaSparkContext context, Path folder) throws IOException {
        Saved.writables(context, 5_000, 1)
                .saveAsHadoopFile(folder + "/plain", IntWritable.class, Text.class, SequenceFileOutputFormat.class);
        Saved.writables(context, 3, 4)
                .saveAsHadoopFile(
                        folder + "/packed",
                        IntWritable.class,
                        Text.class,
                        SequenceFileOutputFormat.class,
                        DefaultCodec.class);
        return List.of(
                Saved.visible(folder.resolve("packed")),
                sorted(Saved.texts(context.sequenceFile(folder + "/packed", IntWritable.class, Text.class, 9))),
                context.sequenceFile(folder + "/plain", IntWritable.class, Text.class, 7)
                        .map(pair -> pair._1().get())
                        .glom()
                        .map(List::size)
                        .collect());
    }

    public static Object mapFiles(JavaSparkContext context, Path folder) throws IOException {
        Saved.writables(context, 4, 2)
                .saveAsHadoopFile(folder + "/map", IntWritable.class, Text.class, MapFileOutputFormat.class);
        return List.of(
                Saved.visible(folder.resolve("map/part-00001")),
                sorted(Saved.texts(context.sequenceFile(folder + "/map", IntWritable.class, Text.class, 1))));
    }

    public static Object objectFiles(JavaSparkContext context, Path folder) throws IOException {
        context.parallelize(Arrays.asList("a", null, 3L, List.of(4)), 5).saveAsObjectFile(folder + "/mixed");
        context.parallelize(range(25), 1)
                .mapToPair(n -> new Tuple2<>(n, new Counter(n)))
                .saveAsObjectFile(folder + "/own");
        return List.of(
                Saved.visible(folder.resolve("mixed")),
                sorted(context.objectFile(folder + "/mixed").collect()),
                context.<Tuple2<Integer, Counter>>objectFile(folder + "/own")
                        .map(pair -> pair._2().value)
                        .collect(),
                context.sequenceFile(folder + "/own", NullWritable.class, BytesWritable.class)
                        .count());
    }

    public static Object dataset(JavaSparkContext context, Path folder) throws IOException {
        JobConf conf = new JobConf();
        conf.setOutputFormat(TextOutputFormat.class);
        conf.set("mapreduce.output.textoutputformat.separator", "=");
        FileOutputFormat.setOutputPath(conf, new org.apache.hadoop.fs.Path(folder + "/out"));
        Saved.writables(context, 3, 2).saveAsHadoopDataset(conf);
        return List.of(
                Saved.contents(folder),
                names(folder),
                thrown(() -> Saved.writables(context, 3, 2).saveAsHadoopDataset(conf)),
                thrown(() -> Saved.writables(context, 3, 2).saveAsHadoopDataset(new JobConf())));
    }

    public static Object aFolderForEachKeyAndAppending(JavaSparkContext context, Path folder) throws IOException {
        for (String key : List.of("a", "b")) {
            context.parallelizePairs(List.of(new Tuple2<>(key, 1), new Tuple2<>(key + key, 2)), 2)
                    .saveAsHadoopFile(folder + "/out", String.class, Integer.class, ByKey.class);
        }
        return Saved.contents(folder);
    }

    public static Object ownCommitter(JavaSparkContext context, Path folder) throws IOException {
        JobConf conf = new JobConf();
        conf.setOutputCommitter(Noting.class);
        Saved.writables(context, 2, 2)
                .saveAsHadoopFile(folder + "/out", IntWritable.class, Text.class, TextOutputFormat.class, conf);
        return Saved.contents(folder);
    }

    public static final class ByKey extends MultipleTextOutputFormat<String, Integer> {
        @Override
        protected String generateFileNameForKeyValue(String key, Integer value, String name) {
            return key + "/" + name;
        }

        @Override
        public void checkOutputSpecs(FileSystem ignored, JobConf conf) {}
    }

    public static final class Noting extends FileOutputCommitter {
        @Override
        public void commitJob(JobContext job) throws IOException {
            super.commitJob(job);
            Path output = Path.of(
                    FileOutputFormat.getOutputPath(job.getJobConf()).toUri().getPath());
            Files.writeString(output.resolve("_note"), output.getFileName().toString());
        }
    }
}

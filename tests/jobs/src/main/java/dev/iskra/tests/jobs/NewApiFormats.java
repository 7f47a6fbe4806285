package dev.iskra.tests.jobs;

import static dev.iskra.tests.jobs.Observe.names;
import static dev.iskra.tests.jobs.Observe.partitionSets;
import static dev.iskra.tests.jobs.Observe.range;
import static dev.iskra.tests.jobs.Observe.sorted;
import static dev.iskra.tests.jobs.Observe.thrown;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaNewHadoopRDD;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** The formats of {@code org.apache.hadoop.mapreduce}. */
public final class NewApiFormats {
    private NewApiFormats() {}

    public static Object textWithSplits(JavaSparkContext context, Path folder) throws IOException {
        Configuration conf = new Configuration();
        conf.set("textinputformat.record.delimiter", ";");
        conf.setLong(FileInputFormat.SPLIT_MAXSIZE, 4);
        JavaNewHadoopRDD<LongWritable, Text> records = (JavaNewHadoopRDD<LongWritable, Text>) context.newAPIHadoopFile(
                Saved.text(folder, "records", "a;bb;ccc;d"),
                TextInputFormat.class,
                LongWritable.class,
                Text.class,
                conf);
        return List.of(
                Saved.texts(records),
                String.valueOf(conf.get(FileInputFormat.INPUT_DIR)),
                records.mapPartitionsWithInputSplit(
                                (split, pairs) -> List.of(((FileSplit) split).getStart() + "+" + split.getLength())
                                        .iterator(),
                                true)
                        .collect());
    }

    public static Object combinedFromAJob(JavaSparkContext context, Path folder) throws IOException {
        Saved.text(folder, "a", "1\n2\n");
        TextFiles.gzipped(folder.resolve("b.gz"), "3\n");
        Job job = Job.getInstance();
        FileInputFormat.addInputPaths(job, folder.toString());
        return partitionSets(context.newAPIHadoopRDD(
                        job.getConfiguration(), CombineTextInputFormat.class, LongWritable.class, Text.class)
                .map(Object::toString));
    }

    public static Object missingInput(JavaSparkContext context, Path folder) {
        return thrown(() -> context.newAPIHadoopFile(
                        folder + "/absent", TextInputFormat.class, LongWritable.class, Text.class, new Configuration())
                .count());
    }

    @SuppressWarnings("unchecked")
    public static Object sequenceFiles(JavaSparkContext context, Path folder) throws IOException {
        Observe.Attempt save = () -> Saved.writables(context, 5, 2)
                .saveAsNewAPIHadoopFile(folder + "/out", IntWritable.class, Text.class, SequenceFileOutputFormat.class);
        Saved.writables(context, 5, 2)
                .saveAsNewAPIHadoopFile(
                        folder + "/out",
                        IntWritable.class,
                        Text.class,
                        SequenceFileOutputFormat.class,
                        new Configuration());
        return List.of(
                names(folder),
                Saved.visible(folder.resolve("out")),
                thrown(save),
                sorted(Saved.texts(context.newAPIHadoopFile(
                        folder + "/out",
                        SequenceFileInputFormat.class,
                        IntWritable.class,
                        Text.class,
                        context.hadoopConfiguration()))));
    }

    public static Object lazyDataset(JavaSparkContext context, Path folder) throws IOException {
        Job job = Job.getInstance();
        LazyOutputFormat.setOutputFormatClass(job, TextOutputFormat.class);
        FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path(folder + "/out"));
        Saved.writables(context, 2, 4).saveAsNewAPIHadoopDataset(job.getConfiguration());
        return Saved.contents(folder);
    }

    @Gives("[abort 1, commit 0, commit 1, commit job, set up job]")
    public static Object aStoreWithItsOwnCommitter(JavaSparkContext context, Path folder) throws IOException {
        Configuration conf = new Configuration();
        conf.set("journal", folder.toString());
        conf.setClass(Job.OUTPUT_FORMAT_CLASS_ATTR, Journal.class, OutputFormat.class);
        context.parallelize(range(2), 2)
                .mapToPair(n -> new Tuple2<>(n, 1 / (1 - n + TaskContext.get().attemptNumber())))
                .saveAsNewAPIHadoopDataset(conf);
        return names(folder);
    }

    /** Writes no records, and a file for each call of its committer, which fails if a call comes twice. */
    public static final class Journal extends OutputFormat<Object, Object> {
        @Override
        public RecordWriter<Object, Object> getRecordWriter(TaskAttemptContext attempt) {
            return new RecordWriter<>() {
                @Override
                public void write(Object key, Object value) {}

                @Override
                public void close(TaskAttemptContext same) {}
            };
        }

        @Override
        public void checkOutputSpecs(JobContext job) {}

        @Override
        public OutputCommitter getOutputCommitter(TaskAttemptContext unused) {
            return new OutputCommitter() {
                @Override
                public void setupJob(JobContext job) throws IOException {
                    note(job, "set up job");
                }

                @Override
                public void commitJob(JobContext job) throws IOException {
                    note(job, "commit job");
                }

                @Override
                public void setupTask(TaskAttemptContext attempt) {}

                @Override
                public boolean needsTaskCommit(TaskAttemptContext attempt) {
                    return true;
                }

                @Override
                public void commitTask(TaskAttemptContext attempt) throws IOException {
                    note(
                            attempt,
                            "commit " + attempt.getTaskAttemptID().getTaskID().getId());
                }

                @Override
                public void abortTask(TaskAttemptContext attempt) throws IOException {
                    note(
                            attempt,
                            "abort " + attempt.getTaskAttemptID().getTaskID().getId());
                }
            };
        }

        private static void note(JobContext job, String call) throws IOException {
            Files.createFile(Path.of(job.getConfiguration().get("journal"), call));
        }
    }
}

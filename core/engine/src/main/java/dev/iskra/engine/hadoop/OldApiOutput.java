package dev.iskra.engine.hadoop;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileOutputCommitter;
import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobContextImpl;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.TaskAttemptContextImpl;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/** An output format of {@code org.apache.hadoop.mapred}. */
final class OldApiOutput implements HadoopOutput {
    private final JobConf configuration;
    private final TaskAttemptContext attempt;
    private final OutputFormat<Object, Object> format;
    private final OutputCommitter committer;

    @SuppressWarnings("unchecked")
    OldApiOutput(JobConf configuration, JobIdentity identity, int partition, long number) {
        this.configuration = configuration;
        attempt = new TaskAttemptContextImpl(
                configuration, identity.nameAttempt(configuration, TaskType.MAP, partition, number));
        format = configuration.getOutputFormat();
        committer = configuration.getOutputCommitter();
    }

    @Override
    public JobContext job() {
        return new JobContextImpl(configuration, attempt.getJobID());
    }

    @Override
    public TaskAttemptContext attempt() {
        return attempt;
    }

    @Override
    public OutputCommitter committer() {
        return committer;
    }

    @Override
    public void check() throws IOException {
        format.checkOutputSpecs(FileSystem.get(configuration), configuration);
    }

    @Override
    public boolean writesPlainFolder() {
        return committer.getClass() == FileOutputCommitter.class && HadoopOutput.hasHadoopsCheck(format);
    }

    @Override
    public Writer open() throws IOException {
        String name = String.format(
                Locale.ROOT, "part-%05d", attempt.getTaskAttemptID().getTaskID().getId());
        Path folder = FileOutputFormat.getOutputPath(configuration);
        RecordWriter<Object, Object> writer = format.getRecordWriter(
                folder == null ? FileSystem.get(configuration) : folder.getFileSystem(configuration),
                configuration,
                name,
                Reporter.NULL);
        return new Writer() {
            @Override
            public void write(@Nullable Object key, @Nullable Object value) throws IOException {
                writer.write(key, value);
            }

            @Override
            public void close() throws IOException {
                writer.close(Reporter.NULL);
            }
        };
    }
}

package dev.iskra.engine.hadoop;

import dev.iskra.engine.Unchecked;
import java.io.IOException;
import java.io.Writer;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** An output format of {@code org.apache.hadoop.mapreduce}. */
final class NewApiOutput implements HadoopOutput {
    private final TaskAttemptContext attempt;
    private final OutputFormat<Object, Object> format;
    private final OutputCommitter committer;

    @SuppressWarnings("unchecked")
    NewApiOutput(JobConf configuration, JobIdentity identity, int partition, long number) throws IOException {
        attempt = new TaskAttemptContextImpl(
                configuration, identity.nameAttempt(configuration, TaskType.REDUCE, partition, number));
        try {
            format = (OutputFormat<Object, Object>)
                    ReflectionUtils.newInstance(attempt.getOutputFormatClass(), configuration);
            committer = format.getOutputCommitter(attempt);
        } catch (ClassNotFoundException | InterruptedException e) {
            throw Unchecked.rethrow(e);
        }
    }

    @Override
    public JobContext job() {
        return attempt;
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
        try {
            format.checkOutputSpecs(attempt);
        } catch (InterruptedException e) {
            throw Unchecked.rethrow(e);
        }
    }

    @Override
    public boolean writesPlainFolder() {
        return committer.getClass() == FileOutputCommitter.class && HadoopOutput.hasHadoopsCheck(format);
    }

    @Override
    public Writer open() throws IOException, InterruptedException {
        RecordWriter<Object, Object> writer = format.getRecordWriter(attempt);
        return new Writer() {
            @Override
            public void write(@Nullable Object key, @Nullable Object value) throws IOException, InterruptedException {
                writer.write(key, value);
            }

            @Override
            public void close() throws IOException {
                try {
                    writer.close(attempt);
                } catch (InterruptedException e) {
                    throw Unchecked.rethrow(e);
                }
            }
        };
    }
}

package dev.iskra.engine.hadoop;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.operator.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** An input format of {@code org.apache.hadoop.mapreduce}. */
final class NewApiInput extends HadoopInput {
    private static final long serialVersionUID = 1;

    private final JobIdentity job = new JobIdentity();

    NewApiInput(Class<?> format, HadoopSettings settings) {
        super(format, settings);
    }

    @Override
    List<Split> splits(JobConf configuration) throws IOException, InterruptedException {
        List<Split> splits = new ArrayList<>();
        for (InputSplit split :
                format(configuration).getSplits(new JobContextImpl(configuration, job.nameJob(configuration)))) {
            splits.add(new Split(split, split.getLength(), split.getLocations()));
        }
        return splits;
    }

    @Override
    FileRecords openReader(Object split, JobConf configuration, Task task) throws IOException, InterruptedException {
        TaskAttemptContext context = new TaskAttemptContextImpl(
                configuration, job.nameAttempt(configuration, TaskType.MAP, task.partition(), task.attempt()));
        RecordReader<?, ?> reader = format(configuration).createRecordReader((InputSplit) split, context);
        Snapshots snapshots = new Snapshots(reader, task.copier());
        try {
            reader.initialize((InputSplit) split, context);
        } catch (IOException | RuntimeException e) {
            try (snapshots) {
                throw e;
            }
        }
        return snapshots;
    }

    private InputFormat<?, ?> format(JobConf configuration) {
        return (InputFormat<?, ?>) newFormat(configuration);
    }

    /** A reader of this API fills the same two objects again and again. */
    private static final class Snapshots implements FileRecords {
        private final RecordReader<?, ?> reader;
        private final ReaderCopies keys;
        private final ReaderCopies values;

        Snapshots(RecordReader<?, ?> reader, Copier copier) {
            this.reader = reader;
            keys = new ReaderCopies(reader, copier);
            values = new ReaderCopies(reader, copier);
        }

        @Override
        public @Nullable Object next() throws IOException {
            try {
                if (!reader.nextKeyValue()) {
                    return null;
                }
                Object pair = new Tuple2<>(keys.of(reader.getCurrentKey()), values.of(reader.getCurrentValue()));
                values.endRecord();
                return pair;
            } catch (InterruptedException | ReflectiveOperationException e) {
                throw Unchecked.rethrow(e);
            }
        }

        @Override
        public void close() throws IOException {
            reader.close();
        }
    }
}

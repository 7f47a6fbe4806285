package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.operator.Task;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapred.SequenceFileRecordReader;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** An input format of {@code org.apache.hadoop.mapred}. */
final class OldApiInput extends HadoopInput {
    private static final long serialVersionUID = 1;
    private static final int SYNC_MARK_BYTES = 20;

    private final JobIdentity job = new JobIdentity();
    private final int minPartitions;

    OldApiInput(Class<?> format, HadoopSettings settings, int minPartitions) {
        super(format, settings);
        this.minPartitions = minPartitions;
    }

    @Override
    List<Split> splits(JobConf configuration) throws IOException {
        List<Split> splits = new ArrayList<>();
        for (InputSplit split : format(configuration).getSplits(configuration, minPartitions)) {
            splits.add(new Split(
                    split,
                    split.getLength(),
                    split.getLocations(),
                    split instanceof FileSplit part ? part.getPath().toString() : null));
        }
        return splits;
    }

    @Override
    FileRecords open(Object split, JobConf configuration, Task task) throws IOException {
        job.nameAttempt(configuration, TaskType.MAP, task.partition(), task.attempt());
        RecordReader<Object, Object> reader =
                format(configuration).getRecordReader((InputSplit) split, configuration, Reporter.NULL);
        long sequenceEnd = reader instanceof SequenceFileRecordReader && split instanceof FileSplit part
                ? part.getStart() + part.getLength()
                : 0;
        return new FileRecords() {
            @Override
            public @Nullable Object next() throws IOException {
                Object key = reader.createKey();
                Object value = reader.createValue();
                long position = sequenceEnd > 0 ? reader.getPos() : 0;
                if (reader.next(key, value)) {
                    return new Tuple2<>(key, value);
                }
                // Hadoop takes a compressed block that is cut short for the end of the file.
                if (position < sequenceEnd && reader.getPos() - position != SYNC_MARK_BYTES) {
                    throw new EOFException("It ends inside the block at byte " + position);
                }
                return null;
            }

            @Override
            public void close() throws IOException {
                reader.close();
            }
        };
    }

    @SuppressWarnings("unchecked")
    private InputFormat<Object, Object> format(JobConf configuration) {
        return (InputFormat<Object, Object>) newFormat(configuration);
    }
}

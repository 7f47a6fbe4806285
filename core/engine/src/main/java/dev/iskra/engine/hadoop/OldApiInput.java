package dev.iskra.engine.hadoop;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.operator.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapred.InputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** An input format of {@code org.apache.hadoop.mapred}. */
final class OldApiInput extends HadoopInput {
    private static final long serialVersionUID = 1;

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
            splits.add(new Split(split, split.getLength(), split.getLocations()));
        }
        return splits;
    }

    @Override
    FileRecords openReader(Object split, JobConf configuration, Task task) throws IOException {
        job.nameAttempt(configuration, TaskType.MAP, task.partition(), task.attempt());
        RecordReader<Object, Object> reader =
                format(configuration).getRecordReader((InputSplit) split, configuration, Reporter.NULL);

        Copier copier = task.copier();
        return new FileRecords() {
            private boolean asked;
            private boolean reusesKey;
            private boolean reusesValue;

            @Override
            @SuppressWarnings("ReferenceEquality")
            public @Nullable Object next() throws IOException {
                Object key = reader.createKey();
                Object value = reader.createValue();
                if (!asked) {
                    // Some readers, such as those that wrap one of the newer API, create the same object every time.
                    asked = true;
                    reusesKey = key == reader.createKey();
                    reusesValue = value == reader.createValue();
                }
                try {
                    return reader.next(key, value)
                            ? new Tuple2<>(reusesKey ? copier.copy(key) : key, reusesValue ? copier.copy(value) : value)
                            : null;
                } catch (ReflectiveOperationException e) {
                    throw Unchecked.rethrow(e);
                }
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

package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.operator.ArrayCursor;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.source.RangeCursor;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** The pairs of a Hadoop input format, with a partition for each split. */
public final class HadoopSource implements Source {
    private static final long serialVersionUID = 1;

    /** Null if the records are the splits themselves. */
    private final @Nullable HadoopInput input;

    private final HadoopSettings settings;
    private final Part[] parts;

    static final class Part implements Serializable {
        private static final long serialVersionUID = 1;

        private final String splitClass;
        private final byte[] split;
        private final transient List<String> hosts;

        Part(String splitClass, byte[] split, List<String> hosts) {
            this.splitClass = splitClass;
            this.split = split;
            this.hosts = hosts;
        }
    }

    HadoopSource(@Nullable HadoopInput input, HadoopSettings settings, Part[] parts) {
        this.input = input;
        this.settings = settings;
        this.parts = parts;
    }

    /** The same partitions, each with its split as the only record. */
    public Source splits() {
        return new HadoopSource(null, settings, parts);
    }

    @Override
    public int partitionCount() {
        return parts.length;
    }

    @Override
    public List<String> hosts(int partition) {
        return parts[partition].hosts;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws IOException, ClassNotFoundException, InterruptedException {
        JobConf configuration = task.files().hadoop().newConfiguration(settings);
        Writable split = split(inputs.partition(), configuration);
        if (input == null) {
            return new ArrayCursor(new Object[] {split}, task);
        }
        HadoopInput format = input;
        task.meter().inputBytes += bytesOf(split);
        RangeCursor<Writable> cursor =
                new RangeCursor<>(new Writable[] {split}, same -> format.open(same, configuration, task), task);
        task.closeAtEnd(cursor);
        return cursor;
    }

    @Override
    public @Nullable String fileOf(int partition, Task task) throws IOException, ClassNotFoundException {
        return split(partition, task.files().hadoop().newConfiguration(settings))
                        instanceof org.apache.hadoop.mapred.FileSplit file
                ? file.getPath().toString()
                : null;
    }

    private Writable split(int partition, JobConf configuration) throws IOException, ClassNotFoundException {
        Part part = parts[partition];
        Writable split =
                (Writable) ReflectionUtils.newInstance(configuration.getClassByName(part.splitClass), configuration);
        DataInputBuffer bytes = new DataInputBuffer();
        bytes.reset(part.split, part.split.length);
        split.readFields(bytes);
        return split;
    }

    private static long bytesOf(Writable split) throws IOException, InterruptedException {
        if (split instanceof org.apache.hadoop.mapreduce.InputSplit newer) {
            return Math.max(0, newer.getLength());
        }
        return split instanceof org.apache.hadoop.mapred.InputSplit older ? Math.max(0, older.getLength()) : 0;
    }
}

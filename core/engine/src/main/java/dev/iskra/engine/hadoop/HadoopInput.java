package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.Bzip2Archives;
import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.operator.Task;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** An input format of either of Hadoop's two APIs, with its configuration. */
public abstract class HadoopInput implements Serializable {
    private static final long serialVersionUID = 1;

    private final Class<?> format;
    final HadoopSettings settings;

    record Split(Object split, long bytes, String @Nullable [] hosts) {}

    HadoopInput(Class<?> format, HadoopSettings settings) {
        this.format = format;
        this.settings = settings;
    }

    public static HadoopInput ofOldApi(Class<?> format, HadoopSettings settings, int minPartitions) {
        return new OldApiInput(format, settings, minPartitions);
    }

    public static HadoopInput ofNewApi(Class<?> format, HadoopSettings settings) {
        return new NewApiInput(format, settings);
    }

    /** The list that the configuration says to read, if the format is one of files. */
    public String configuredPaths() {
        return settings.get(ListSplits.INPUT, "mapred.input.dir", "").replace("\\,", ",");
    }

    /** Null if it is no part of one file. */
    static @Nullable FileSplit asFileSplit(Object split) {
        if (split instanceof org.apache.hadoop.mapred.FileSplit old) {
            return new FileSplit(old.getPath(), old.getStart(), old.getLength(), new String[0]);
        }
        return split instanceof FileSplit part ? part : null;
    }

    abstract List<Split> splits(JobConf configuration) throws IOException, InterruptedException;

    /** Gives pairs that the reader will not change again. */
    final FileRecords open(Object split, JobConf configuration, Task task) throws IOException, InterruptedException {
        FileSplit part = asFileSplit(split);
        if (part != null) {
            if (format == SequenceFileInputFormat.class
                    || format == org.apache.hadoop.mapred.SequenceFileInputFormat.class) {
                return new SequenceRecords(part, configuration);
            }
            if (part.getPath().getName().endsWith(".bz2")) {
                FileStores stores = task.files().with(settings);
                Bzip2Archives.requireWholeIfArchive(
                        stores.qualify(part.getPath().toString(), "/"), stores);
            }
        }
        StrictCodecs.install(configuration);
        return openReader(split, configuration, task);
    }

    abstract FileRecords openReader(Object split, JobConf configuration, Task task)
            throws IOException, InterruptedException;

    final Object newFormat(JobConf configuration) {
        return ReflectionUtils.newInstance(format, configuration);
    }
}

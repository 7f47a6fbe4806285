package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.operator.Task;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** An input format of either of Hadoop's two APIs, with its configuration. */
public abstract class HadoopInput implements Serializable {
    private static final long serialVersionUID = 1;

    private final Class<?> format;
    final HadoopSettings settings;

    /** @param file the file that it is a part of, if it is */
    record Split(
            Object split,
            long bytes,
            String @Nullable [] hosts,
            @Nullable String file) {}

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

    abstract List<Split> splits(JobConf configuration) throws IOException, InterruptedException;

    /** Gives pairs that the reader will not change again. */
    abstract FileRecords open(Object split, JobConf configuration, Task task) throws IOException, InterruptedException;

    final Object newFormat(JobConf configuration) {
        return ReflectionUtils.newInstance(format, configuration);
    }
}

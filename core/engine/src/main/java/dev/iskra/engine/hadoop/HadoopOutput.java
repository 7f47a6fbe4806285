package dev.iskra.engine.hadoop;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** The output format that a configuration names, in either of Hadoop's two APIs, for one attempt. */
interface HadoopOutput {
    interface Writer extends Closeable {
        void write(@Nullable Object key, @Nullable Object value) throws IOException, InterruptedException;
    }

    static HadoopOutput of(boolean newApi, JobConf configuration, JobIdentity identity, int partition, long attempt)
            throws IOException {
        return newApi
                ? new NewApiOutput(configuration, identity, partition, attempt)
                : new OldApiOutput(configuration, identity, partition, attempt);
    }

    JobContext job();

    TaskAttemptContext attempt();

    OutputCommitter committer();

    /** Throws if the format refuses its target. */
    void check() throws IOException;

    /** Whether both the check and the committer are Hadoop's own for a folder of files. */
    boolean writesPlainFolder();

    Writer open() throws IOException, InterruptedException;

    static boolean hasHadoopsCheck(Object format) {
        return Arrays.stream(format.getClass().getMethods())
                .filter(method -> method.getName().equals("checkOutputSpecs"))
                .allMatch(method -> method.getDeclaringClass().getName().startsWith("org.apache.hadoop.mapred"));
    }
}

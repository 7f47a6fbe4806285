package dev.iskra.engine.hadoop;

import java.io.Serializable;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobID;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapred.TaskID;
import org.apache.hadoop.mapreduce.TaskType;

/** The names by which Hadoop's formats and committers tell jobs and attempts apart. */
final class JobIdentity implements Serializable {
    private static final long serialVersionUID = 1;

    private final String started =
            LocalDateTime.now(ZoneOffset.UTC).format(DateTimeFormatter.ofPattern("yyyyMMddHHmmss"))
                    + (ThreadLocalRandom.current().nextLong() >>> 1);

    JobID nameJob(JobConf configuration) {
        JobID job = new JobID(started, 0);
        configuration.set("mapreduce.job.id", job.toString());
        return job;
    }

    TaskAttemptID nameAttempt(JobConf configuration, TaskType type, int partition, long attempt) {
        TaskAttemptID id = new TaskAttemptID(
                new TaskID(nameJob(configuration), type, partition), (int) (attempt & Integer.MAX_VALUE));
        configuration.set("mapreduce.task.id", id.getTaskID().toString());
        configuration.set("mapreduce.task.attempt.id", id.toString());
        configuration.setBoolean("mapreduce.task.ismap", true);
        configuration.setInt("mapreduce.task.partition", partition);
        return id;
    }
}

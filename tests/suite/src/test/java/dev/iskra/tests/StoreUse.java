package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Finished;
import java.util.List;
import java.util.concurrent.Callable;

/** What the job UseStore must print and leave, on any store. */
final class StoreUse {
    static final String JOB = "dev.iskra.tests.jobs.UseStore";

    private StoreUse() {}

    /** {@code files} are the paths of all files below the job's folder. */
    static void check(Finished job, Callable<List<String>> files) throws Exception {
        assertThat(job.requireSuccess().output().lines())
                .containsExactly(
                        "[0, 1, 2, 3, 0, 1, 2, 3, 0\tv0, 1\tv1]",
                        "[0, 1, 2, 3]",
                        "[4, 4]",
                        "4",
                        "[0, 1, 2, 3]",
                        "[org.apache.hadoop.mapred.FileAlreadyExistsException, org.apache.hadoop.mapred.FileAlreadyExistsException, org.apache.spark.SparkException, org.apache.spark.SparkException]");
        assertThat(files.call())
                .filteredOn(file -> !file.startsWith("checkpoints/"))
                .containsExactlyInAnyOrder(
                        "text/_SUCCESS",
                        "text/part-00000",
                        "text/part-00001",
                        "packed/_SUCCESS",
                        "packed/part-00000.bz2",
                        "packed/part-00001.bz2",
                        "objects/_SUCCESS",
                        "objects/part-00000",
                        "objects/part-00001",
                        "pairs/_SUCCESS",
                        "pairs/part-r-00000",
                        "pairs/part-r-00001");
    }
}

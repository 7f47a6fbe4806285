package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Finished;

/** What the job UseStore must print and leave, on any store. */
final class StoreUse {
    static final String JOB = "dev.iskra.tests.jobs.UseStore";

    private StoreUse() {}

    static void check(Finished job, String committer) {
        assertThat(job.requireSuccess().output().lines())
                .containsExactly(
                        "[0, 1, 2, 3, 0, 1, 2, 3, 0\tv0, 1\tv1]",
                        "[0, 1, 2, 3]",
                        "[4, 4]",
                        "4",
                        "[0, 1, 2, 3]",
                        "[org.apache.hadoop.mapred.FileAlreadyExistsException, org.apache.hadoop.mapred.FileAlreadyExistsException, org.apache.spark.SparkException, org.apache.spark.SparkException]",
                        "[objects/_SUCCESS, objects/part-00000, objects/part-00001, packed/_SUCCESS, packed/part-00000.bz2, packed/part-00001.bz2, pairs/_SUCCESS, pairs/part-r-00000, pairs/part-r-00001, text/_SUCCESS, text/part-00000, text/part-00001]",
                        committer + " committer");
    }
}

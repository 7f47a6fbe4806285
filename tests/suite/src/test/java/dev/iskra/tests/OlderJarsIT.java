package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Finished;
import dev.iskra.tests.Engines.Place;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Jars that were compiled against earlier versions of Spark. */
@ExtendWith(Engines.Shared.class)
class OlderJarsIT {
    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void spark22(Place place, Engines engines) throws Exception {
        Finished job = engines.run(place, Map.of(), "tests/spark-2.2-job", "dev.iskra.tests.spark2.Spark2Job");

        assertThat(job.requireSuccess().output().lines())
                .containsExactly(
                        "accumulators [120, sum, 8, 10.25, 5760, [1, 2, 3, 4, 9]]",
                        "local values [1, 2, 3, 7], then 17",
                        "reading in a task true UnsupportedOperationException",
                        "union [1, 2, 3, 4, 1, 2, 3, 4]",
                        "flatMapValues {0=132, 1=88}");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void spark35(Place place, Engines engines) throws Exception {
        Finished job = engines.run(place, Map.of(), "tests/spark-3.5-job", "dev.iskra.tests.spark3.Spark3Job");

        assertThat(job.requireSuccess().output()).isEqualTo("[(be,4), (not,1), (or,1), (to,4)] 2\n");
    }

    @Test
    void scala212sCollectionsGetOneSentence(Engines engines) throws Exception {
        Finished job =
                engines.run(Place.LOCAL, Map.of(), "tests/spark-3.5-job", "dev.iskra.tests.spark3.OldCollections");

        assertThat(job.exitCode()).isEqualTo(1);
        assertThat(job.errors().lines().filter(line -> !line.startsWith("\tat ")))
                .containsExactly(
                        "iskra: The job uses the method scala.collection.mutable.Buffer.toSeq() of Scala 2.12 or earlier, but Iskra has Scala 2.13, so build the job against spark-core_2.13.");
    }
}

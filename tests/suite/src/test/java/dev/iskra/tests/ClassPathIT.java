package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a job finds around it: libraries, logging, and Iskra itself as a library. */
@ExtendWith(Engines.Shared.class)
class ClassPathIT {
    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void aSpringBootJarRunsWithItsOwnLibraries(Place place, Engines engines) throws Exception {
        Finished job = engines.run(
                place,
                Map.of(),
                "tests/spring-boot-job",
                "org.springframework.boot.loader.launch.JarLauncher",
                "Ann",
                "Bo");

        assertThat(job.requireSuccess().output())
                .isEqualTo("logback [Hello Ann from 3.12.0, Hello Bo from 3.12.0] and 3.12.0\n");
    }

    @Test
    void eachLoggingApiFollowsTheLevelAndIdleSettingsAreReportedOnce(Engines engines) throws Exception {
        Map<String, String> settings =
                Map.of("spark.executor.extraJavaOptions", "-Dsecret", "spark.task.maxFailures", "2");
        Finished job = engines.run(Place.LOCAL, settings, "tests/jobs", "dev.iskra.tests.jobs.Logging");

        assertThat(job.requireSuccess().errors().lines().map(line -> line.replaceFirst(".*? - ", "")))
                .containsExactly(
                        "These settings have no effect on Iskra, though the job can read them: spark.executor.extraJavaOptions",
                        "loud Log4j 1.2",
                        "loud Log4j 2",
                        "loud slf4j");
    }

    @ParameterizedTest
    @CsvSource({"LOCAL, 3", "PLATFORM, null"})
    void aScalaAppLogsThroughItsOwnSlf4jAndIsWarnedOfItsFields(Place place, String fieldInATask, Engines engines)
            throws Exception {
        String slf4j = Checkout.current().classPath("cli/submit/target/classpath").stream()
                .map(Path::toString)
                .filter(jar -> jar.matches(".*/slf4j-(api|simple)-[^/]*"))
                .collect(Collectors.joining(","));
        assertThat(slf4j.split(",")).hasSize(2);

        Finished job = engines.run(place, Map.of("spark.jars", slf4j), "tests/jobs", "dev.iskra.tests.jobs.ScalaApp");

        assertThat(job.requireSuccess().output().lines()).containsExactly("3 6", fieldInATask);
        assertThat(job.errors()).contains("Logged by an App");
        assertThat(job.errors().contains("extends scala.App")).isEqualTo(place == Place.PLATFORM);
    }

    /** Records of their classes pass between the two, and Spring Boot chooses some of the executor's versions. */
    @Test
    void driversAndExecutorsProvideTheSameVersions() throws IOException {
        List<Path> provided = Checkout.current().classPath("cli/submit/target/classpath").stream()
                .filter(jar ->
                        jar.getFileName().toString().matches("(log4j|guava|commons-lang3|commons-io|jackson)-.*"))
                .toList();

        assertThat(provided)
                .hasSizeGreaterThan(8)
                .isSubsetOf(Checkout.current().classPath("executor-service/target/classpath"));
    }

    @TestFactory
    Stream<DynamicTest> asALibraryWithNoJvmFlags(Engines engines) throws Exception {
        return CaseRun.of(
                        engines,
                        Place.LIBRARY,
                        "1g",
                        List.of("SoundRecords", "SoundKeys", "SoundOperators", "SoundAddedFiles"))
                .asDeclared();
    }
}

package dev.iskra.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.iskra.harness.Checkout;
import dev.iskra.harness.Finished;
import dev.iskra.harness.Running;
import dev.iskra.harness.Spark;
import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.launcher.SparkAppHandle;
import org.apache.spark.launcher.SparkLauncher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** spark-submit in client mode, beside Spark's and under Spark's launcher. */
@ExtendWith(Engines.Shared.class)
class SubmitIT {
    private static final String[] SETTINGS = {
        "settings",
        "spark.master",
        "spark.app.name",
        "spark.driver.memory",
        "spark.a",
        "spark.b",
        "spark.c",
        "spark.d",
        "spark.e",
        "spark.z"
    };

    private Prompt prompt;

    @BeforeEach
    void writeSettings(Engines engines) throws IOException {
        prompt = Prompt.fresh(engines);
        prompt.write("conf/spark-defaults.conf", """
            # spark.z commented
            spark.a defaults
            spark.b=defaults\s\s
            spark.c: défauts\\
                , continued\\n
            spark.d\tdefaults
            spark.driver.memory 600m
            spark.driver.defaultJavaOptions -Dx=default
            own.key 1
            """);
        prompt.write(
                "file",
                "spark.a file\nspark.b file\nspark.e file\nspark.master local[5]\nspark.app.name file\nspark.driver.memory 700m\n");
        prompt.write("first", "spark.a first\nspark.e first\nspark.z first\nspark.driver.memory 800m\n");
        prompt.write("second", "spark.z second\nspark.driver.memory 900m\n");
        prompt.write("empty/resource.txt", "of the settings' folder");
        prompt.zip("lib/first.jar", "resource.txt", "of the class path");
    }

    static Stream<Arguments> commandLines() {
        Map<String, String> defaults =
                Map.of("SPARK_CONF_DIR", "conf", "MASTER", "local[7]", "SPARK_DRIVER_MEMORY", "555m");
        Map<String, String> none =
                Map.of("SPARK_CONF_DIR", "empty", "MASTER", "local[7]", "SPARK_DRIVER_MEMORY", "555m");
        return Stream.of(
                Arguments.of(defaults, List.of()),
                Arguments.of(none, List.of("--verbose")),
                Arguments.of(
                        defaults,
                        List.of("--properties-file", "file", "--conf", "spark.a= conf ", "--conf", "own.key=2")),
                Arguments.of(
                        defaults,
                        List.of(
                                "--extra-properties-file",
                                "first",
                                "--load-spark-defaults",
                                "--properties-file=file",
                                "--extra-properties-file",
                                "second")),
                Arguments.of(
                        defaults,
                        List.of(
                                "--supervise",
                                "--driver-memory",
                                "650m",
                                "--name",
                                "option",
                                "--master",
                                "local[2]",
                                "--extra-properties-file",
                                "file",
                                "-c",
                                "spark.driver.memory=750m",
                                "-c",
                                "spark.app.name=conf",
                                "-c",
                                "spark.master=local[3]")),
                Arguments.of(
                        defaults,
                        List.of(
                                "--driver-class-path",
                                "absent:lib/*",
                                "--driver-library-path",
                                "/opt/native",
                                "--driver-java-options",
                                "-XX:+UseSerialGC -Dx=\"a  b\" -Dspark.a=jvm -Dspark.z=jvm -Dspark.master=local[9]")),
                Arguments.of(
                        Map.of("SPARK_CONF_DIR", "empty", "SPARK_SUBMIT_OPTS", "-Dx='of the environment'"),
                        List.of("--load-spark-defaults", "--conf", "spark.driver.memory=640m")),
                Arguments.of(none, List.of("-c", "spark.driver.memory=750m", "-v", "--driver-memory", "650m")));
    }

    @ParameterizedTest
    @MethodSource("commandLines")
    void settingsComeInSparksOrder(Map<String, String> variables, List<String> options) throws Exception {
        List<String> line = Prompt.line(options, SETTINGS);
        String onSpark = submitToSpark(variables, line).requireSuccess().output();

        assertThat(onSpark).contains("spark.master=local[", "heap=[-Xmx");
        assertThat(prompt.submit(variables, line).requireSuccess().output()).isEqualTo(onSpark);
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void tasksGetEachKindOfDependency(Place place) throws Exception {
        List<String> options = new ArrayList<>(prompt.dependencies());
        options.addAll(List.of(
                "--master",
                place == Place.LOCAL ? "local[2]" : prompt.engines().platform().master(),
                "--num-executors",
                "2",
                "--executor-cores",
                "1"));
        Finished job = prompt.submit(Map.of(), Prompt.line(options, Prompt.FIND.toArray(String[]::new)))
                .requireSuccess();

        assertThat(job.output()).isEqualTo(Prompt.FOUND);
        assertThat(job.errors()).isEmpty();
    }

    @Test
    void aPlainJobLoadsNoResolverAndNoUnpacker() throws Exception {
        assertThat(prompt.submit(
                                Map.of(),
                                Prompt.line(
                                        List.of("--driver-java-options", "-Xlog:class+load"), "find", "resource:none"))
                        .requireSuccess()
                        .output())
                .contains("resource:none [none]", "org.apache.spark.SparkContext source")
                .doesNotContain("org.apache.ivy", "org.apache.commons.compress");
    }

    @Test
    void verboseHidesSecrets() throws Exception {
        List<String> options = List.of(
                "-v",
                "-c",
                "spark.db.password=hunter2",
                "-c",
                "spark.a=shown",
                "--repositories",
                "http://me:hunter2@127.0.0.1/");
        assertThat(prompt.submit(Map.of(), Prompt.line(options, "echo"))
                        .requireSuccess()
                        .errors())
                .contains("spark.a=shown", "spark.db.password=")
                .doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --master              | yarn             | 1 | not started through YARN for each job. Use iskra://HOST:PORT
        --master              | mesos://m:5050   | 1 | through Mesos
        --master              | k8s://https://k  | 1 | through Kubernetes
        --deploy-mode         | cluster          | 2 | runs on a platform
        --properties-file     | absent           | 1 | absent: there is no such file
        --driver-java-options | -Xmx1g           | 2 | --driver-memory
        --archives            | absent.zip       | 1 | There is no file absent.zip
        --jars                | absent/*.jar     | 1 | matches no file
        --files               | file#../above    | 1 | Write a plain name
        """)
    void refusesInOneLine(String option, String value, int exitCode, String message) throws Exception {
        Finished job = prompt.submit(Map.of(), Prompt.line(List.of(option, value), "echo"));
        assertThat(job.exitCode()).as("%s", job).isEqualTo(exitCode);
        assertThat(job.errors()).contains(message).hasLineCount(1);
    }

    @Test
    void printsTheVersionsThatToolsLookFor() throws Exception {
        assertThat(prompt.submit(Map.of(), List.of("--version"))
                        .requireSuccess()
                        .output())
                .containsPattern("Iskra \\d")
                .contains("Spark version 4.3.0", "Scala version 2.13.");
    }

    @Test
    void sparksLauncherLaunches() throws Exception {
        Path output = prompt.folder().resolve("output");
        Process job = launcher("settings", "spark.a", "spark.b", "spark.master")
                .setPropertiesFile(prompt.folder().resolve("file").toString())
                .setConf("spark.a", "two words")
                .setConf(SparkLauncher.DRIVER_EXTRA_JAVA_OPTIONS, "-Dx=launched")
                .setVerbose(true)
                .redirectOutput(output.toFile())
                .launch();

        assertThat(job.waitFor()).isZero();
        assertThat(output)
                .content()
                .startsWith(
                        "spark.a=two words\nspark.b=file\nspark.master=local[2]\nx=launched own=null\nheap=[-Xmx700m]\n");
        assertThat(launcher("exit", "7").launch().waitFor()).isEqualTo(7);
        assertThat(launcher("echo")
                        .setAppResource(SparkLauncher.NO_RESOURCE)
                        .addJar(Prompt.jar())
                        .launch()
                        .waitFor())
                .isZero();
    }

    @Test
    void theLaunchersHandleFollowsAndStopsTheJob() throws Exception {
        SparkAppHandle finished = launcher("find").startApplication();
        await().atMost(Engines.LIMIT).until(() -> finished.getState().isFinal());
        assertThat(finished.getState()).isEqualTo(SparkAppHandle.State.FINISHED);
        assertThat(finished.getAppId()).startsWith("local-");

        SparkAppHandle failed = launcher("throw", "on purpose").startApplication();
        await().atMost(Engines.LIMIT).until(() -> failed.getState().isFinal());
        assertThat(failed.getState()).isEqualTo(SparkAppHandle.State.FAILED);

        SparkAppHandle hanging = launcher("hang").startApplication();
        try {
            await().atMost(Engines.LIMIT).until(() -> hanging.getState() == SparkAppHandle.State.RUNNING);
            hanging.stop();
            await().atMost(Engines.LIMIT).until(() -> hanging.getState().isFinal());
            assertThat(hanging.getState()).isEqualTo(SparkAppHandle.State.KILLED);
        } finally {
            hanging.kill();
        }
    }

    private SparkLauncher launcher(String... arguments) throws IOException {
        return prompt.launcher(arguments).setMaster("local[2]");
    }

    /** As Spark's script does: its launcher prints the driver's command, after a line that ends with NUL. */
    private Finished submitToSpark(Map<String, String> variables, List<String> line) throws Exception {
        Path home = prompt.folder().resolve("spark");
        Spark.install(Checkout.current(), home);
        Map<String, String> environment = new HashMap<>(variables);
        environment.putAll(Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "JAVA_TOOL_OPTIONS",
                "-XX:TieredStopAtLevel=1",
                "LC_ALL",
                "C.UTF-8"));
        List<String> launch = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                home + "/jars/*",
                "org.apache.spark.launcher.Main",
                "org.apache.spark.deploy.SparkSubmit"));
        launch.addAll(line);
        String printed = new Running(launch, environment, prompt.folder())
                .await(Engines.LIMIT)
                .requireSuccess()
                .output();
        List<String> command =
                List.of(printed.substring(printed.indexOf("\0\n") + 2).split("\0"));
        return new Running(command, environment, prompt.folder()).await(Engines.LIMIT);
    }
}

package dev.iskra.cli.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalSubmitIT {
    private static Shell shell;
    private static Path jobs;

    @TempDir
    Path folder;

    @BeforeAll
    static void prepare() throws IOException {
        shell = Shell.fresh("local");
        jobs = Jars.jobs(shell.data());
    }

    private static Shell.Result job(Object... arguments) throws Exception {
        return shell.submit(Stream.concat(Stream.of("--class", Jars.JOBS, jobs), Stream.of(arguments))
                .toArray());
    }

    @Test
    void countsWordsThroughALinkAndPrintsNothingElse() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("my submit"), Shell.ROOT.resolve("bin/spark-submit"));
        Files.writeString(shell.data().resolve("words.txt"), "b a\nB, c b a\n");
        assertThat(shell.start(link, Jars.wordCount(), "words.txt").finish())
                .isEqualTo(new Shell.Result(0, "3\tb\n2\ta\n1\tc\n", ""));
    }

    @Test
    void passesArgumentsSettingsAndHeap() throws Exception {
        assertThat(job("echo", "--driver-memory", "1", "@x", "", "two words").success())
                .isEqualTo("echo|--driver-memory|1|@x||two words\n");
        assertThat(job("setting", "spark.app.name").success()).isEqualTo(Jars.JOBS + "\n");
        assertThat(shell.submit("--jars", Jars.wordCount(), "--class", Jars.JOBS, jobs, "setting", "spark.jars")
                        .success())
                .endsWith("/my%20jobs%2C%20all.jar," + Jars.wordCount().toUri() + "\n");
        for (String option : List.of("--driver-memory=300m", "--conf=spark.driver.memory=300")) {
            assertThat(Integer.parseInt(shell.submit(option, "--class", Jars.JOBS, jobs, "heap")
                            .success()
                            .strip()))
                    .isBetween(250, 300);
        }
    }

    @Test
    void laterCommandsMapTheirClassesFromAnArchive() throws Exception {
        Shell logging = shell.with("_JAVA_OPTIONS", "-Xlog:class+load");
        job("echo").success();
        Shell.await(
                "the archive is used",
                () -> logging.submit("--help").out().contains("SparkSubmit source: shared objects file"));
    }

    @Test
    void theClassPathHasSparksApiAndNoPlatform() throws Exception {
        List<String> jars = Stream.of(shell.iskra("classpath").success().strip().split(":"))
                .map(jar -> new File(jar).getName())
                .toList();
        assertThat(jars)
                .anyMatch(jar -> jar.startsWith("iskra-spark-api"))
                .noneMatch(jar -> jar.matches("(spring|kafka|spark-).*"));
        assertThat(Files.readString(Shell.ROOT.resolve("cli/submit/target/classpath")))
                .doesNotContain("/springframework/", "/kafka/");
    }

    @Test
    void explainsAJobThatCannotStart() throws Exception {
        assertThat(shell.submit("absent.jar").failure(1))
                .contains("There is no jar at absent.jar")
                .hasLineCount(1);
        assertThat(shell.submit(Files.writeString(folder.resolve("text.jar"), "text"))
                        .failure(1))
                .contains("text.jar as a jar")
                .hasLineCount(1);
        assertThat(shell.submit(jobs).failure(1))
                .contains("names no Main-Class")
                .hasLineCount(1);
        assertThat(shell.submit("--class", "no.Such", jobs).failure(1))
                .contains("There is no class no.Such")
                .hasLineCount(1);
        assertThat(shell.submit("--class", "java.lang.String", jobs).failure(1))
                .contains("has no method")
                .hasLineCount(1);
        assertThat(shell.submit("--deploy-mode", "cluster", jobs).failure(2))
                .contains("cluster")
                .hasLineCount(1);
        assertThat(shell.submit("--driver-memory", "1k", jobs).failure(2))
                .contains("too little")
                .hasLineCount(1);
        assertThat(shell.submit("--master", "yarn", Jars.wordCount(), "x").failure(1))
                .contains("'yarn' is not a master")
                .hasLineCount(1);
        assertThat(shell.with("JAVA_HOME", folder.toString()).submit(jobs).failure(1))
                .contains("has no bin/java");
    }

    @Test
    void explainsMissingInputAndExistingOutput() throws Exception {
        assertThat(shell.submit(Jars.wordCount(), "absent.txt").failure(1))
                .isEqualTo("iskra: Input path does not exist: " + shell.data().resolve("absent.txt"));
        assertThat(job("save", folder).failure(1)).isEqualTo("iskra: Output directory " + folder + " already exists");
    }

    @Test
    void showsWhereTheJobThrew() throws Exception {
        assertThat(job("fail").failure(1))
                .containsOnlyOnce("a task's own")
                .contains("at " + Jars.JOBS + ".refuse(Jobs.java:")
                .doesNotContain("dev.iskra.engine");
        assertThat(job("throw").failure(1))
                .contains("IllegalStateException: the job's own", Jars.JOBS + ".main(Jobs.java:");
    }

    @Test
    void namesAMissingClassOfSpark() throws Exception {
        Path jar =
                Jars.compiledAgainst(folder, "org.apache.spark.mllib.Model", "", "new org.apache.spark.mllib.Model();");
        assertThat(shell.submit(jar).failure(1))
                .contains("org.apache.spark.mllib.Model", "MLlib is out of", "at Main.main")
                .doesNotContain("NoClassDef");
    }

    @Test
    void namesAMissingMethodOfSpark() throws Exception {
        Path jar = Jars.compiledAgainst(
                folder,
                "org.apache.spark.SparkConf",
                "public void tune(String how) {}",
                "new org.apache.spark.SparkConf().tune(null);");
        assertThat(shell.submit(jar).failure(1))
                .contains("org.apache.spark.SparkConf.tune(String), which Iskra does not have");
    }
}

package dev.iskra.cli.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmitOptionsTest {
    private static Submission parse(String... args) {
        return new SubmitOptions().parse(Map.of(), args);
    }

    @Test
    void runsLocallyByDefault() {
        Submission submission = parse("job.jar");
        assertThat(submission.subject()).isEqualTo("job.jar");
        assertThat(submission.mainClass()).isNull();
        assertThat(submission.settings()).containsEntry("spark.master", "local[*]");
        assertThat(submission.arguments()).isEmpty();
    }

    @Test
    void leavesAllAfterTheJarUntouched(@TempDir Path folder) throws IOException {
        String file = "@" + Files.writeString(folder.resolve("arguments"), "expanded");
        List<String> arguments =
                List.of("--", "--master", "x", "-h", file, "", "${user.home}", "\"quoted\"", "a,b", "--");
        Submission submission =
                parse(Stream.concat(Stream.of("job.jar"), arguments.stream()).toArray(String[]::new));
        assertThat(submission.arguments()).isEqualTo(arguments);
        assertThat(submission.settings()).containsEntry("spark.master", "local[*]");
    }

    @Test
    void optionsOutrankSettingsAndTheLastSettingWins() {
        Submission submission = parse(
                "--master=local[3]",
                "--conf",
                "spark.master=local",
                "-c",
                "spark.a=1",
                "--conf=spark.a=x=y,${z}",
                "--name",
                "My job",
                "--class",
                "a.B",
                "--jars",
                "a.jar,b.jar",
                "--files",
                "a.txt",
                "--executor-memory",
                "2g",
                "job.jar");
        assertThat(submission.mainClass()).isEqualTo("a.B");
        assertThat(submission.settings())
                .containsEntry("spark.master", "local[3]")
                .containsEntry("spark.a", "x=y,${z}")
                .containsEntry("spark.app.name", "My job")
                .containsEntry("spark.files", "a.txt")
                .containsEntry("spark.executor.memory", "2g")
                .containsEntry("spark.jars", "a.jar,b.jar");
    }

    @Test
    void asksForHelp() {
        assertThat(parse("--help").action()).isEqualTo(Submission.Action.HELP);
    }

    @Test
    void takesValuesThatLookLikeOptions() {
        assertThat(parse("--driver-java-options", "-verbose:gc", "--name", "--help", "-v", "job.jar")
                        .settings())
                .containsEntry("spark.driver.extraJavaOptions", "-verbose:gc")
                .containsEntry("spark.app.name", "--help");
    }

    @Test
    void splitsJavaOptionsAtSpacesOutsideQuotes() {
        DriverJvm jvm = DriverJvm.of(
                Map.of(
                        "spark.driver.defaultJavaOptions",
                        " -Da=\"x 'y'\"\n-Db='c:\\d' ",
                        "spark.driver.extraJavaOptions",
                        "-Dc=$HOME\\ * -Dd=\"\""),
                Map.of("SPARK_SUBMIT_OPTS", "-ea"));
        assertThat(jvm.options()).containsExactly("-ea", "-Da=x 'y'", "-Db=c:\\d", "-Dc=$HOME *", "-Dd=");
        assertThatThrownBy(() -> DriverJvm.of(Map.of("spark.driver.extraJavaOptions", "-Da='b"), Map.of()))
                .hasMessageContaining("not closed");
        assertThatThrownBy(() -> DriverJvm.of(Map.of("spark.driver.extraJavaOptions", "-Xmx1g"), Map.of()))
                .hasMessageContaining("--driver-memory");
        assertThatThrownBy(() -> DriverJvm.of(Map.of("spark.driver.memory", "lots"), Map.of()))
                .hasMessageContaining("'lots' is not a memory size");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --deploy-mode there job.jar   | client or cluster, not 'there'
            --py-files a.py job.jar       | does not support --py-files: it runs JVM jobs only
            --proxy-user=me job.jar       | does not support --proxy-user: a job runs as
            --keytab k job.jar            | does not support --keytab: it does not log in
            --remote sc://host job.jar    | Spark Connect has no RDD API
            --status 1 --kill 1           | not both
            --conf spark.a job.jar         | --conf takes KEY=VALUE, not 'spark.a'
            --master local                 | Name the job's jar
            --class                        | --class
            """)
    void refusesInOneLine(String line, String message) {
        assertThatThrownBy(() -> parse(line.split(" ")))
                .isInstanceOfSatisfying(
                        CommandException.class, e -> assertThat(e.exitCode()).isEqualTo(2))
                .hasMessageContaining(message)
                .hasMessageNotContaining("\n");
    }

    @ParameterizedTest
    @CsvSource({"512,512", "512m,512", "4G,4096", "2gb,2048", "131072k,128"})
    void readsMemorySizes(String text, long mebibytes) {
        assertThat(MemorySize.parse(text).mebibytes()).isEqualTo(mebibytes);
    }

    @Test
    void readsALocalCluster() {
        assertThat(LocalCluster.parse("local-cluster[2, 1,1024]")).isEqualTo(new LocalCluster(2, 1, 1024));
        assertThat(LocalCluster.parse("local[2]")).isNull();
        assertThatThrownBy(() -> LocalCluster.parse("local-cluster[2]")).hasMessageContaining("is not a master");
    }
}

package dev.iskra.cli.submit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmitOptionsTest {
    private static Submission parse(String... args) {
        return new SubmitOptions().parse(args);
    }

    @Test
    void runsLocallyByDefault() {
        Submission submission = parse("job.jar");
        assertThat(submission.jar()).isEqualTo("job.jar");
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
        assertThat(parse("--help")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --deploy-mode cluster job.jar  | does not support --deploy-mode cluster
            --num-executors 2 job.jar      | does not support --num-executors: executors belong to the platform
            --packages=a:b:1 job.jar       | does not support --packages:
            --supervise job.jar            | does not support --supervise:
            --conf spark.a job.jar         | --conf takes KEY=VALUE, not 'spark.a'
            --driver-memory lots job.jar   | 'lots' is not a memory size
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

package dev.iskra.cli.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Platforms that end with the command that started them. */
class ShortLivedIT {
    private static void assertNothingLeft(Shell shell) {
        assertThat(shell.services()).isEmpty();
        assertThat(shell.data()).isDirectoryNotContaining("glob:**/throw-away-*");
    }

    @Test
    void countsWordsAndLeavesNothing() throws Exception {
        Shell shell = Shell.fresh("demo");
        Files.writeString(shell.data().resolve("my [words].txt"), "b a\nB, c b a\n");
        assertThat(shell.iskra("demo", "my [words].txt").success()).isEqualTo("3\tb\n2\ta\n1\tc\n");
        assertNothingLeft(shell);
        assertThat(shell.iskra("demo", "absent.txt").failure(1)).isEqualTo("iskra: There is no file absent.txt.");
    }

    @Test
    void leavesNothingWhenStoppedHalfway() throws Exception {
        Shell shell = Shell.fresh("stopped");
        Shell.Started demo = shell.start(Shell.ROOT.resolve("bin/iskra"), "demo");
        Shell.await("services start", () -> shell.services().size() > 2);
        demo.process().destroy();
        assertThat(demo.finish().exitCode()).isNotZero();
        assertNothingLeft(shell);
    }

    @Test
    @Tag("full")
    void anInterruptedUpLeavesNothing() throws Exception {
        Shell shell = Shell.fresh("interrupted");
        Shell.Started up = shell.start(Shell.ROOT.resolve("bin/iskra"), "up", "--port=0", "--executors=1");
        Shell.await("services start", () -> shell.services().size() > 2);
        up.process().destroy();
        assertThat(up.finish().exitCode()).isNotZero();
        assertNothingLeft(shell);
    }

    @Test
    @Tag("full")
    void aLocalClusterEndsWithAKilledDriver() throws Exception {
        Shell shell = Shell.fresh("killed");
        Shell.Started job = shell.start(
                Shell.ROOT.resolve("bin/spark-submit"),
                "--master=local-cluster[1,1,256]",
                "--class",
                Jars.JOBS,
                Jars.jobs(shell.data()),
                "hang");
        try {
            Shell.await("a job has run", () -> Files.size(job.out()) > 0);
            assertThat(shell.services()).hasSize(6);
        } finally {
            job.process().destroyForcibly();
        }
        Shell.await("the folder is gone", () -> {
            try (Stream<Path> files = Files.list(shell.data())) {
                return files.noneMatch(file -> file.toString().contains("/throw-away-"));
            }
        });
        assertNothingLeft(shell);
    }
}

package dev.iskra.cli.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class FirstUseIT {
    @Test
    void aCheckoutBuildsOnceAndAgainAfterAChange(@TempDir Path folder) throws Exception {
        Path copy = folder.resolve("my checkout");
        Process tar = new ProcessBuilder(
                        "sh",
                        "-c",
                        "mkdir \"$1\" && tar -c --exclude=target --exclude=.git . | tar -x -C \"$1\"",
                        "sh",
                        copy.toString())
                .directory(Shell.ROOT.toFile())
                .start();
        assertThat(tar.waitFor()).isZero();
        Shell shell = Shell.fresh("first use");
        Path script = copy.resolve("bin/spark-submit");
        Object[] job = {Jars.wordCount(), Files.writeString(folder.resolve("words.txt"), "a a")};

        Shell.Started first = shell.start(script, job);
        Shell.Result second = shell.start(script, job).finish();
        List<Shell.Result> both = List.of(first.finish(), second);
        assertThat(both).extracting(Shell.Result::success).containsOnly("2\ta\n");
        assertThat(both).filteredOn(result -> result.err().contains("Building")).hasSize(1);
        assertThat(shell.start(script, job).finish().err()).isEmpty();

        Files.writeString(copy.resolve("core/engine/src/main/java/Broken.java"), "class");
        assertThat(shell.start(script, job).finish().failure(1)).contains("The build failed");
    }
}

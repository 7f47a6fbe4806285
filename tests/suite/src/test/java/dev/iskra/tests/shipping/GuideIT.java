package dev.iskra.tests.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's commands as they are written. They take the default port. */
@Tag("full")
class GuideIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```sh\\n(.*?)^```");

    @Test
    void theReadmeWorksInAFreshClone(@TempDir Path folder) throws Exception {
        // Committed anew, so that it is the working tree that is tested.
        Bash.run(
                folder,
                """
                git init -q --bare origin.git
                git --git-dir=origin.git --work-tree="$1" add -A
                git --git-dir=origin.git --work-tree="$1" -c user.name=test -c user.email=test@example.org commit -qm all
                git clone -q "file://$PWD/origin.git" "my clone"
                mkdir classes
                sed 's/^package .*/package com.example;/' "$1/examples/src/main/java/dev/iskra/examples/WordCount.java" > WordCount.java
                "$JAVA_HOME/bin/javac" -proc:none -d classes -cp "$2" WordCount.java
                "$JAVA_HOME/bin/jar" cf "my clone/job.jar" -C classes .
                echo 'quux quux quux' > "my clone/input.txt"
                """,
                Checkout.current().root(),
                Checkout.current().sparkJars().stream().map(Path::toString).collect(Collectors.joining(":")));

        // The build that runs this test is Maven's part.
        String output =
                follow(commandsOf("README.md").replaceAll("(?m)^mvn .*", ""), folder.resolve("my clone"), folder);

        assertThat(output.lines()).filteredOn("3\tquux"::equals).hasSize(2);
        assertThat(output).containsPattern("(?m)^\\d+\tthe$").contains("Iskra has stopped.");
    }

    @Test
    void theGuideWorksFromTheArchive(@TempDir Path folder) throws Exception {
        Files.copy(Archive.file(), folder.resolve(Archive.file().getFileName()));

        String output = follow(commandsOf("docs/getting-started.md"), folder, folder);

        assertThat(output).containsPattern("(?m)^\\d+\tthe$").contains("\"state\":\"success\"", "Iskra has stopped.");
    }

    private static String commandsOf(String page) throws IOException {
        return BLOCK.matcher(Files.readString(Checkout.current().root().resolve(page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    private static String follow(String commands, Path start, Path home) throws Exception {
        Map<String, String> environment = Map.of(
                "HOME",
                home.toString(),
                "ISKRA_DATA",
                home.resolve(".iskra").toString(),
                "PATH",
                System.getProperty("java.home") + "/bin:" + System.getenv("PATH"),
                "BROWSER",
                "true");
        return Bash.run(start, environment, "set +o pipefail\ntrap 'bin/iskra down > /dev/null' EXIT\n" + commands)
                .output();
    }
}

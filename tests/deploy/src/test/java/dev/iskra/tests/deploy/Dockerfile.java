package dev.iskra.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The instructions of deploy/Dockerfile. */
final class Dockerfile {
    private static final String INSTRUCTION = "(ARG|FROM|WORKDIR|COPY|RUN|ENV|USER|ENTRYPOINT) \\S.*";

    private final List<String> lastStage = new ArrayList<>();

    Dockerfile() {
        Sources.text("deploy/Dockerfile")
                .replace("\\\n", " ")
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .forEach(line -> {
                    assertThat(line).matches(INSTRUCTION);
                    if (line.startsWith("FROM ")) {
                        lastStage.clear();
                    }
                    lastStage.add(line);
                });
    }

    /** The arguments of each such instruction in the stage that becomes the image. */
    List<String> all(String instruction) {
        return lastStage.stream()
                .filter(line -> line.startsWith(instruction + " "))
                .map(line -> line.substring(instruction.length() + 1))
                .toList();
    }

    Map<String, String> variables() {
        return Sources.variables(all("ENV"));
    }
}

package dev.iskra.tests.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.protocol.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormatsTest {
    @Test
    void theManualListsEveryFormatWithItsVersion() throws IOException {
        List<String> listed = Files.readAllLines(Path.of("../../docs/operating.md")).stream()
                .dropWhile(line -> !line.startsWith("| Format | Version |"))
                .takeWhile(line -> line.startsWith("|"))
                .skip(2)
                .map(row -> row.replaceFirst("\\| `(\\w+)` \\| (\\d+) .*", "$1 $2"))
                .toList();

        assertThat(listed)
                .containsExactlyElementsOf(Stream.of(Format.values())
                        .map(format -> format.label() + " " + format.version())
                        .toList());
    }

    @Test
    void anOutlineTellsOrderNullnessAndKinds() {
        assertThat(Outline.of(List.of(Kind.class)))
                .containsExactly(
                        "tests.samples.FormatsTest$Colour: RED, BLUE",
                        "tests.samples.FormatsTest$Kind: Pair",
                        "tests.samples.FormatsTest$Pair: String? right, List<Colour> left");
    }

    enum Colour {
        RED,
        BLUE
    }

    sealed interface Kind {}

    record Pair(@org.jspecify.annotations.Nullable String right, List<Colour> left) implements Kind {}
}

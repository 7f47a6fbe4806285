package dev.iskra.engine.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextFormatTest {
    private static final String DELIMITER = "spark.hadoop.textinputformat.record.delimiter";
    private static final String[] PIECES = {"\n", "\r", "\r\n", "a", "seven..", "é", "😀", "\uFFFD", "\0", "\013"};

    @TempDir
    Path folder;

    @Test
    void everySplitCountGivesTheSameLines() throws IOException {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            String text = random.ints(random.nextInt(14), 0, PIECES.length)
                    .mapToObj(i -> PIECES[i])
                    .collect(Collectors.joining());
            byte[] bytes = ((seed % 3 == 0 ? "\uFEFF" : "") + text).getBytes(UTF_8);
            Path file = Files.write(folder.resolve("text"), bytes);
            for (int splits = 1; splits <= bytes.length + 1; splits++) {
                assertThat(read(file, splits, Map.of()))
                        .as("seed %d, %d splits", seed, splits)
                        .isEqualTo(text.lines().toList());
            }
        }
    }

    @Test
    void everySplitCountGivesTheSameRecordsBetweenAnyDelimiter() throws IOException {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            String delimiter = word(random, 1 + random.nextInt(3));
            String text = word(random, random.nextInt(16));
            List<String> expected = new ArrayList<>(List.of(text.split(delimiter, -1)));
            if (expected.get(expected.size() - 1).isEmpty()) {
                expected.remove(expected.size() - 1);
            }
            byte[] bytes = ((seed % 3 == 0 ? "\uFEFF" : "") + text).getBytes(UTF_8);
            Path file = Files.write(folder.resolve("text"), bytes);
            for (int splits = 1; splits <= bytes.length + 1; splits++) {
                assertThat(read(file, splits, Map.of(DELIMITER, delimiter)))
                        .as("seed %d, %d splits", seed, splits)
                        .isEqualTo(expected);
            }
            assertThat(read(
                            Files.writeString(file, text, UTF_16),
                            2,
                            Map.of(DELIMITER, delimiter, "iskra.text.charset", "UTF-16")))
                    .as("seed %d in UTF-16", seed)
                    .isEqualTo(expected);
        }
    }

    @Test
    void delimitersMayStraddleTheBuffer() throws IOException {
        for (int length = 65_530; length < 65_540; length++) {
            List<String> records = List.of("x".repeat(length), "\n" + "y".repeat(3 * length), "", "z");
            Path file = Files.writeString(folder.resolve("text"), String.join("\n\n", records));
            for (int splits : new int[] {1, 2, 4, 7}) {
                assertThat(read(file, splits, Map.of(DELIMITER, "\n\n"))).isEqualTo(records);
            }
        }
    }

    @Test
    void theFramesOfTheLz4CommandAreRead() throws IOException {
        Path file = folder.resolve("text.lz4");
        try (OutputStream output = new net.jpountz.lz4.LZ4FrameOutputStream(Files.newOutputStream(file))) {
            output.write("a\nb".getBytes(UTF_8));
        }
        assertThat(read(file, 4, Map.of())).containsExactly("a", "b");
    }

    @Test
    void linesMayEndAtOrOutgrowTheBuffer() throws IOException {
        for (int length : new int[] {65_533, 65_534, 65_535, 65_536, 65_537, 131_071, 400_000}) {
            for (String end : List.of("\n", "\r", "\r\n")) {
                String text = "x".repeat(length) + end + "я".repeat(length) + end + end + "last";
                Path file = Files.writeString(folder.resolve("text"), text);
                for (int splits : new int[] {1, 2, 3, 7}) {
                    assertThat(read(file, splits, Map.of()))
                            .as("length %d, %d splits", length, splits)
                            .isEqualTo(text.lines().toList());
                }
            }
        }
    }

    @Test
    void malformedBytesAreNamedWithTheirPlaceOrReplacedOnRequest() throws IOException {
        Path file = Files.writeString(folder.resolve("latin.txt"), "tea\ncafé\n", ISO_8859_1);

        for (int splits : new int[] {1, 2, 9}) {
            assertThatThrownBy(() -> read(file, splits, Map.of()))
                    .hasMessageContainingAll("MALFORMED_TEXT", "latin.txt", "at byte 7", "iskra.text.charset");
        }
        assertThat(read(file, 2, Map.of("iskra.text.malformed", "replace"))).containsExactly("tea", "caf\uFFFD");
        assertThat(read(file, 2, Map.of("iskra.text.charset", "ISO-8859-1"))).containsExactly("tea", "café");
    }

    @Test
    void utf16NeedsItsSetting() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.txt"), "a\r\nя", UTF_16);

        assertThatThrownBy(() -> read(file, 2, Map.of())).hasMessageContaining("MALFORMED_TEXT");
        assertThat(read(file, 2, Map.of("iskra.text.charset", "UTF-16"))).containsExactly("a", "я");
        assertThat(read(file, 2, Map.of("iskra.text.charset", "UTF-16BE"))).containsExactly("a", "я");
    }

    @Test
    void gzipNeedsItsExtension() throws IOException {
        Path file = folder.resolve("text.gz");
        try (OutputStream output = new GZIPOutputStream(Files.newOutputStream(file))) {
            output.write("\uFEFFa\nb".getBytes(UTF_8));
        }

        assertThat(read(file, 4, Map.of())).containsExactly("a", "b");
        assertThatThrownBy(() -> read(Files.move(file, folder.resolve("text.txt")), 1, Map.of()))
                .hasMessageContaining("MALFORMED_TEXT");
    }

    private static List<String> read(Path file, int splits, Map<String, String> values) throws IOException {
        Settings settings = new Settings(values);
        TextFormat format = TextFormat.of(settings);
        FileStores stores = new FileStores(settings, TextFormatTest.class.getClassLoader());
        List<String> all = new ArrayList<>();
        for (FileRange[] partition :
                Splits.perBlock(InputFiles.list(file.toString(), "/", stores), splits, format, stores)) {
            try (Lines lines = format.open(partition[0], stores)) {
                for (String line = lines.next(); line != null; line = lines.next()) {
                    all.add(line);
                }
            }
        }
        return all;
    }

    private static String word(Random random, int length) {
        return random.ints(length, 0, 4)
                .mapToObj(i -> "aa\né".substring(i, i + 1))
                .collect(Collectors.joining());
    }
}

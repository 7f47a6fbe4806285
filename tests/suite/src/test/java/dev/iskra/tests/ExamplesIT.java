package dev.iskra.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.tests.Engines.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each example gives the answer worked out for a small input. */
@ExtendWith(Engines.Shared.class)
class ExamplesIT {
    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void wordCount(Place place, Engines engines) throws Exception {
        assertThat(run(place, engines, "WordCount", "To be, or not\r\nto be. BE"))
                .containsExactly("3\tbe", "2\tto", "1\tnot", "1\tor");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void logAnalysis(Place place, Engines engines) throws Exception {
        String log = """
       10.0.0.1 - - [01/Jan/2026:10:00:00 +0000] "GET /index.html HTTP/1.1" 200 1000
       10.0.0.2 - ann [01/Jan/2026:10:00:01 +0000] "GET /gone HTTP/1.1" 404 50 "-" "curl"
       a line that was cut
       10.0.0.1 - - [01/Jan/2026:10:00:02 +0000] "POST /order HTTP/1.1" 500 -
       10.0.0.3 - - [01/Jan/2026:10:00:03 +0000] "GET /index.html HTTP/1.1" 200 7
       """;
        Path failed = engines.newFolder().resolve("failed");

        assertThat(run(place, engines, "LogAnalysis", log, failed.toString()))
                .containsExactly("bytes\t1057", "unparsed\t1", "200\t2", "404\t1", "500\t1");
        assertThat(unzip(failed.resolve("part-00000.gz")) + unzip(failed.resolve("part-00001.gz")))
                .isEqualTo("404\t/gone\n500\t/order\n");
    }

    /** With r for the share that each page gets anyway: a = r, b = r + 0.425 a, c = r + 0.425 a + 0.85 b, and 1 in all. */
    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void pageRank(Place place, Engines engines) throws Exception {
        assertThat(run(place, engines, "PageRank", "a b\na c\nb\tc\n\na b\n", "15"))
                .containsExactly("0.5209\tc", "0.2816\tb", "0.1976\ta");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void kMeans(Place place, Engines engines) throws Exception {
        assertThat(run(place, engines, "KMeans", "0 0\n100 100\n1 2\n102 101\n2 4\n", "2"))
                .containsExactly("[1.0, 2.0]", "[101.0, 100.5]");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOCAL", "PLATFORM"})
    void linesPerTask(Place place, Engines engines) throws Exception {
        assertThat(run(place, engines, "LinesPerTask", "1\n10\n100\n1000\n10000", "2"))
                .containsExactly("[2, 11]", "[101, 1009]", "[10007]");
    }

    private static List<String> run(Place place, Engines engines, String example, String input, String... more)
            throws Exception {
        String file =
                Files.writeString(engines.newFolder().resolve("input"), input).toString();
        String[] arguments = Stream.concat(Stream.of(file), Stream.of(more)).toArray(String[]::new);
        return engines.run(place, Map.of(), "examples", "dev.iskra.examples." + example, arguments)
                .requireSuccess()
                .output()
                .lines()
                .toList();
    }

    private static String unzip(Path file) throws IOException {
        try (InputStream text = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(text.readAllBytes(), UTF_8);
        }
    }
}

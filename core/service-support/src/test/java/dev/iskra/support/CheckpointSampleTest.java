package dev.iskra.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.Settings;
import dev.iskra.engine.blocks.PageFiles;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Codecs;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.source.PageCursor;
import dev.iskra.protocol.Format;
import dev.iskra.tests.samples.Sample;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import scala.Option;
import scala.Tuple2;
import scala.Tuple3;
import scala.jdk.javaapi.CollectionConverters;

/** A checkpoint's file, which a later application may read. */
class CheckpointSampleTest {
    private static final Codecs CODECS =
            new Codecs(CheckpointSampleTest.class.getClassLoader(), new Settings(Map.of()), unused -> {});
    private static final List<Object> RECORDS = Arrays.asList(
            null,
            false,
            true,
            7,
            -1_000_000,
            5L,
            Long.MIN_VALUE,
            1.5f,
            -2.25,
            (short) 300,
            (byte) -3,
            'я',
            "short",
            "long ".repeat(30),
            "Искра",
            new int[] {1, -2},
            new double[] {0.5},
            new Tuple2<>("a", 1),
            new Tuple3<>(1, 2L, "c"),
            new ArrayList<>(List.of("x", "y")),
            CollectionConverters.asScala(List.of(1, 2)).toList(),
            Option.apply("some"),
            Option.empty(),
            new Point(3, "p"),
            new TreeMap<>(Map.of("k", new BigDecimal("1.10"))),
            LocalDate.of(2026, 3, 1));

    record Point(int x, String label) implements Serializable {}

    @TempDir
    Path scratch;

    @Test
    void itOpens() throws Exception {
        new Sample(Format.RECORDS, "checkpoint")
                .check(
                        scratch,
                        folder -> write(folder.resolve("part-00000")),
                        folder -> assertThat(read(folder.resolve("part-00000")).toArray())
                                .isEqualTo(RECORDS.toArray()));
    }

    @Test
    void aNewerOneIsRefused() throws IOException {
        Path file = scratch.resolve("part-00000");
        write(file);
        byte[] bytes = Files.readAllBytes(file);
        bytes["ISKP".length()]++;
        Files.write(file, bytes);

        assertThatThrownBy(() -> read(file)).hasMessageContainingAll(file.toString(), "a newer Iskra");
    }

    private static void write(Path file) throws IOException {
        try (Encoder encoder = CODECS.encoder()) {
            ByteSink sink = new ByteSink();
            for (Object record : RECORDS) {
                encoder.write(sink, record);
            }
            PageFiles.write(PageSource.of(List.of(encoder.seal(sink))), Files.newOutputStream(file), file.toString());
        }
    }

    private static List<Object> read(Path file) throws Exception {
        try (Decoder decoder = CODECS.decoder();
                PageSource pages = PageFiles.read(Files.newInputStream(file), Files.size(file), file.toString())) {
            PageCursor cursor = new PageCursor(pages, decoder);
            List<Object> records = new ArrayList<>();
            for (Object record = cursor.next(); record != PageCursor.END; record = cursor.next()) {
                records.add(record);
            }
            return records;
        }
    }
}

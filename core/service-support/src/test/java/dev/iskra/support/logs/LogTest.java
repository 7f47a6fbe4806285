package dev.iskra.support.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.support.DurableStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTest {
    @TempDir
    Path folder;

    @Test
    void anyOffsetAndAnyPageOfLinesReadsWhatWasWritten() throws IOException {
        for (int seed = 0; seed < 6; seed++) {
            Random random = new Random(seed);
            try (DurableStore store = new DurableStore(folder.toString())) {
                StringBuilder text = new StringBuilder();
                try (LogWriter writer = new LogWriter(store, "b", seed, Long.MAX_VALUE)) {
                    for (int i = 0; i < 300; i++) {
                        String piece = i
                                + "я".repeat(random.nextInt(random.nextInt(100) == 0 ? 200_000 : 2_000))
                                + "\n".repeat(random.nextInt(3));
                        text.append(piece);
                        writer.append(piece.getBytes(UTF_8));
                        if (random.nextInt(20) == 0) {
                            writer.flush();
                        }
                    }
                }
                byte[] bytes = text.toString().getBytes(UTF_8);
                List<String> lines = text.toString().lines().toList();
                LogReader reader = new LogReader(store, "b", seed);
                assertThat(reader.lineCount(true)).isEqualTo(lines.size());
                for (int i = 0; i < 30; i++) {
                    int offset = random.nextInt(bytes.length + 1);
                    assertThat(Arrays.equals(read(reader, offset), Arrays.copyOfRange(bytes, offset, bytes.length)))
                            .as("seed %d", seed)
                            .isTrue();
                    int from = random.nextInt(lines.size());
                    int to = Math.min(lines.size(), from + random.nextInt(100));
                    assertThat(reader.lines(from, to)).as("seed %d", seed).isEqualTo(lines.subList(from, to));
                }
                assertThat(store.list("logs/b/" + seed))
                        .hasSizeLessThanOrEqualTo(bytes.length / LogWriter.SEGMENT_BYTES + 2);
            }
        }
    }

    @Test
    void aReaderOutlivesTheFilesThatItListed() throws IOException {
        try (DurableStore store = new DurableStore(folder.toString());
                LogWriter writer = new LogWriter(store, "b", 1, 100)) {
            writer.append("first".getBytes(UTF_8));
            writer.flush();
            LogReader early = new LogReader(store, "b", 1);
            for (int i = 0; i < 3; i++) {
                writer.append("+".getBytes(UTF_8));
                writer.flush();
            }
            assertThat(read(early, 0)).asString(UTF_8).isEqualTo("first");
            assertThat(early.lineCount(false)).isZero();
        }
    }

    @Test
    void aLogPastItsLimitKeepsItsStartAndItsEnd() throws IOException {
        try (DurableStore store = new DurableStore(folder.toString())) {
            try (LogWriter writer = new LogWriter(store, "b", 1, 5)) {
                writer.append("start".getBytes(UTF_8));
                for (int i = 0; i < 100; i++) {
                    writer.append(new byte[LogWriter.TAIL_BYTES]);
                }
                writer.append("end".getBytes(UTF_8));
            }
            assertThat(read(new LogReader(store, "b", 1), 0))
                    .hasSizeLessThan(LogWriter.TAIL_BYTES + 200)
                    .asString(UTF_8)
                    .startsWith("start\niskra: The log has reached its limit of 5 bytes")
                    .contains(99 * LogWriter.TAIL_BYTES + 3 + " bytes are left out")
                    .endsWith("end");
        }
    }

    private static byte[] read(LogReader reader, long offset) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        reader.copy(offset, bytes);
        return bytes.toByteArray();
    }
}

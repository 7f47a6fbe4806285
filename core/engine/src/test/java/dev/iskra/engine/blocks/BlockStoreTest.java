package dev.iskra.engine.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.protocol.BlockRef;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockStoreTest {
    private static final int SEGMENTS = 3;

    @TempDir
    Path folder;

    @Test
    void concurrentWritersGetTheSamePagesBackAtAnyBudget() throws Exception {
        for (long limit : new long[] {0, 700, 20_000, 1 << 24}) {
            MemoryBudget budget = new MemoryBudget(limit);
            try (BlockStore store = new BlockStore(budget, new SpillFolder(folder))) {
                List<List<Frame>> written = IntStream.range(0, 8)
                        .parallel()
                        .mapToObj(block -> writeRandom(store, block))
                        .toList();

                assertThat(budget.used()).isLessThanOrEqualTo(limit);
                assertThat(spillFiles().isEmpty()).isEqualTo(limit == 1 << 24);
                for (int block = 0; block < written.size(); block++) {
                    for (int segment = 0; segment <= SEGMENTS; segment++) {
                        assertThat(read(store.find("a", name(block)), segment))
                                .containsExactlyElementsOf(pagesOf(written.get(block), segment));
                    }
                }
            }
            assertThat(budget.used()).isZero();
            assertThat(folder).isEmptyDirectory();
        }
    }

    @Test
    void aReaderGoesOnWhenItsBlockSpillsAndFailsWhenItIsDropped() throws IOException {
        MemoryBudget budget = new MemoryBudget(1 << 20);
        try (BlockStore store = new BlockStore(budget, new SpillFolder(folder))) {
            List<byte[]> pages = pagesOf(writeRandom(store, 0), 0);
            try (PageSource reader = store.find("a", name(0)).read(0, 0)) {
                assertThat(reader.next()).isEqualTo(pages.get(0));

                assertThat(budget.reserve(budget.limit())).isTrue();
                assertThat(reader.next()).isEqualTo(pages.get(1));

                store.drop("a", 0);
                assertThatThrownBy(reader::next).hasMessageContaining("released");
            }
            assertThat(store.find("a", name(0))).isNull();
            assertThat(spillFiles()).isEmpty();
        }
    }

    @Test
    void partsAreAddedOnceAndInOrder() throws IOException {
        try (BlockStore store = new BlockStore(new MemoryBudget(0), new SpillFolder(folder))) {
            List<Boolean> taken = new ArrayList<>();
            for (byte part : new byte[] {0, 0, 2, 1, 0}) {
                taken.add(store.addPart("a", name(0), part, List.of(new Frame(0, new byte[] {part}))));
            }

            assertThat(taken).containsExactly(true, true, false, true, true);
            assertThat(read(store.find("a", name(0)), 0)).containsExactly(new byte[] {0}, new byte[] {1});
        }
    }

    @Test
    void anyDamageToASpillFileIsDetected() throws IOException {
        try (BlockStore store = new BlockStore(new MemoryBudget(0), new SpillFolder(folder))) {
            store.create("a", name(0)).append(0, new byte[] {1, 2, 3, 4});
            Path file = spillFiles().get(0);
            byte[] whole = Files.readAllBytes(file);
            List<byte[]> damaged = new ArrayList<>(List.of(new byte[whole.length]));
            for (int i = 0; i < whole.length; i++) {
                damaged.add(Arrays.copyOf(whole, i));
                byte[] flipped = whole.clone();
                flipped[i] ^= 0x7F;
                damaged.add(flipped);
            }
            for (byte[] bytes : damaged) {
                Files.write(file, bytes);
                assertThatThrownBy(() -> read(store.find("a", name(0)), 0))
                        .as(Arrays.toString(bytes))
                        .isInstanceOf(IOException.class)
                        .hasMessageContaining(file.toString());
            }
        }
    }

    @Test
    void aFolderThatCannotBeMadeFailsTheWriterAndKeepsWhatWasStored() throws IOException {
        try (BlockStore store =
                new BlockStore(new MemoryBudget(1000), new SpillFolder(Files.createFile(folder.resolve("file"))))) {
            store.create("a", name(0)).append(0, new byte[600]);

            assertThatThrownBy(() -> store.create("a", name(1)).append(0, new byte[600]))
                    .isInstanceOf(IOException.class);
            assertThat(read(store.find("a", name(0)), 0)).containsExactly(new byte[600]);
        }
    }

    private static List<Frame> writeRandom(BlockStore store, int block) {
        Random random = new Random(block);
        PageSink sink = store.create("a", name(block));
        List<Frame> frames = new ArrayList<>();
        try {
            for (int i = 0; i < 40; i++) {
                Frame frame = new Frame(random.nextInt(SEGMENTS), new byte[1 + random.nextInt(1000)]);
                random.nextBytes(frame.page());
                frames.add(frame);
                sink.append(frame.segment(), frame.page().clone());
            }
            sink.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return frames;
    }

    private static List<byte[]> pagesOf(List<Frame> frames, int segment) {
        return frames.stream()
                .filter(frame -> frame.segment() == segment)
                .map(Frame::page)
                .toList();
    }

    private static List<byte[]> read(StoredBlock block, int segment) throws IOException {
        List<byte[]> pages = new ArrayList<>();
        try (PageSource source = block.read(segment, 0)) {
            for (byte[] page = source.next(); page != null; page = source.next()) {
                pages.add(page);
            }
        }
        return pages;
    }

    private static BlockRef name(int block) {
        return new BlockRef("here", block % 2, block);
    }

    private List<Path> spillFiles() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}

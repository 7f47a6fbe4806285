package dev.iskra.engine.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.engine.Settings;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.source.TextSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SplitsTest {
    @TempDir
    Path folder;

    @Test
    void eachBlockIsAPartitionNearItsHosts() throws IOException {
        Settings settings = new Settings(Map.of("spark.hadoop.fs.blocks.impl", Blocks.class.getName()));
        try (FileStores stores = new FileStores(settings, getClass().getClassLoader())) {
            String path = "blocks:" + folder.resolve("text");
            FileInfo file = new FileInfo(path, false, 250, 100);
            file = new FileInfo(path, false, 250, 100, stores.of(path).hostsByBlock(file));

            assertThat(hosts(file, 1, settings, stores)).containsExactly(List.of("a", "b"), List.of("c"), List.of());
            assertThat(hosts(file, 5, settings, stores))
                    .containsExactly(List.of("a", "b"), List.of("a", "b"), List.of("c"), List.of("c"), List.of());
        }
    }

    private static List<List<String>> hosts(FileInfo file, int least, Settings settings, FileStores stores) {
        Source source = new TextSource(
                Splits.perBlock(List.of(file), least, TextFormat.of(settings), stores), stores.settings());
        return IntStream.range(0, source.partitionCount())
                .mapToObj(source::hosts)
                .toList();
    }

    public static final class Blocks extends RawLocalFileSystem {
        @Override
        public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) {
            return Stream.of("a,b", "c", "localhost")
                    .map(hosts -> new BlockLocation(null, hosts.split(",", -1), 0, 0))
                    .toArray(BlockLocation[]::new);
        }
    }
}

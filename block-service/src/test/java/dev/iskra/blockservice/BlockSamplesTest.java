package dev.iskra.blockservice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.engine.blocks.BlockStore;
import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.memory.MemoryBudget;
import dev.iskra.engine.memory.SpillFolder;
import dev.iskra.engine.task.JarHash;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Format;
import dev.iskra.support.DurableStore;
import dev.iskra.tests.samples.Sample;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockSamplesTest {
    private static final BlockRef BROADCAST = BlockRef.blob(-1);
    private static final byte[] JAR = "a jar".getBytes(UTF_8);

    @TempDir
    Path scratch;

    @Test
    void aBlobAndAJarOpen() throws Exception {
        new Sample(Format.STORE, "blocks").check(scratch, this::write, this::read);
    }

    private void write(Path folder) throws IOException {
        try (DurableStore durable = new DurableStore(folder.toString());
                BlockStore memory = newMemory()) {
            Blobs blobs = new Blobs(durable, memory);
            blobs.addPart("app-1", BROADCAST, 0, List.of(new Frame(0, "first".getBytes(UTF_8))));
            blobs.addPart("app-1", BROADCAST, 1, List.of(new Frame(0, "second".getBytes(UTF_8))));
            new JarController(durable).upload(hash(), new ByteArrayInputStream(JAR));
        }
    }

    private void read(Path folder) throws IOException {
        try (DurableStore durable = new DurableStore(folder.toString());
                BlockStore memory = newMemory()) {
            Blobs blobs = new Blobs(durable, memory);
            ByteArrayOutputStream jar = new ByteArrayOutputStream();
            new JarController(durable).download(hash(), jar);

            assertThat(jar.toByteArray()).isEqualTo(JAR);
            assertThat(blobs.applications()).containsExactly("app-1");
            try (PageSource pages = blobs.find("app-1", BROADCAST).read(0, 0)) {
                assertThat(pages.next()).asString(UTF_8).isEqualTo("first");
                assertThat(pages.next()).asString(UTF_8).isEqualTo("second");
                assertThat(pages.next()).isNull();
            }
        }
    }

    private BlockStore newMemory() {
        return new BlockStore(new MemoryBudget(1 << 20), new SpillFolder(scratch));
    }

    private static String hash() throws IOException {
        return JarHash.copy(new ByteArrayInputStream(JAR), OutputStream.nullOutputStream());
    }
}

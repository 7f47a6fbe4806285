package dev.iskra.engine.blocks;

import dev.iskra.protocol.BlockRef;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Blocks in this process's store. A reader gets the very arrays that the writer sealed. */
public final class LocalBlocks implements Blocks {
    private final BlockStore store;
    private final String application;

    public LocalBlocks(BlockStore store, String application) {
        this.store = store;
        this.application = application;
    }

    @Override
    public PageSink create(BlockRef block) {
        return store.create(application, block);
    }

    @Override
    public PageSource read(List<BlockRef> blocks, int segment) {
        Iterator<BlockRef> remaining = blocks.iterator();
        return new PageSource() {
            private PageSource current = PageSource.of(List.of());

            @Override
            public byte @Nullable [] next() throws IOException {
                byte[] page = current.next();
                while (page == null && remaining.hasNext()) {
                    current.close();
                    current = find(remaining.next()).read(segment, 0);
                    page = current.next();
                }
                return page;
            }

            @Override
            public void close() throws IOException {
                current.close();
            }
        };
    }

    @Override
    public long bytes(List<BlockRef> blocks, int segment) throws IOException {
        long bytes = 0;
        for (BlockRef name : blocks) {
            bytes += find(name).framedBytes(segment, 0);
        }
        return bytes;
    }

    private StoredBlock find(BlockRef name) throws FileNotFoundException {
        StoredBlock block = store.find(application, name);
        if (block == null) {
            throw new FileNotFoundException("Block " + name + " was released");
        }
        return block;
    }
}

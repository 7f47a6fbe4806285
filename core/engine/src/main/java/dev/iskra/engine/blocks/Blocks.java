package dev.iskra.engine.blocks;

import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.util.List;

/** One application's blocks: in this process, or on block servers. A block is pages in numbered segments. */
public interface Blocks {
    PageSink create(BlockRef block);

    /** Reads one segment of each block, in the order given. */
    PageSource read(List<BlockRef> blocks, int segment) throws IOException;

    /** The size of what {@link #read} would give, wherever the blocks are. */
    long bytes(List<BlockRef> blocks, int segment) throws IOException;

    default PageSource read(Payload payload) throws IOException {
        return payload instanceof Payload.Stored stored
                ? read(List.of(stored.block()), 0)
                : PageSource.of(((Payload.Inline) payload).pages());
    }
}

package dev.iskra.engine.blocks;

import dev.iskra.engine.ResultLimit;
import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.Payload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes records into pages that travel in a message while they are few, and become a block past a limit. */
public final class RecordWriter {
    private static final int PAGE_BYTES = 128 * 1024;

    private final Encoder encoder;
    private final Blocks blocks;
    private final BlockRef block;
    private final long inlineLimit;
    private final ByteSink sink = new ByteSink();
    private final List<Frame> held = new ArrayList<>();
    private @Nullable PageSink overflow;
    private long resultLimit = Long.MAX_VALUE;
    private long bytes;
    private int segment;

    public RecordWriter(Encoder encoder, Blocks blocks, BlockRef block, long inlineLimit) {
        this.encoder = encoder;
        this.blocks = blocks;
        this.block = block;
        this.inlineLimit = inlineLimit;
    }

    /** Makes writing fail once the records are more than a job may return. */
    public void limitAsResult(long limit) {
        resultLimit = limit;
    }

    public void write(@Nullable Object record) throws IOException {
        encoder.write(sink, record);
        if (sink.size() >= PAGE_BYTES) {
            sealPage();
        }
    }

    /** Later records go to the next segment. */
    public void endSegment() throws IOException {
        sealPage();
        segment++;
    }

    /** Returns the pages if they stayed within the limit, else null: they are then in the block. */
    public @Nullable List<Frame> finish() throws IOException {
        sealPage();
        if (overflow == null) {
            return held;
        }
        overflow.finish();
        return null;
    }

    /** Finishes records that were all written to the first segment. */
    public Payload finishAsPayload() throws IOException {
        List<Frame> frames = finish();
        if (frames == null) {
            return new Payload.Stored(block);
        }
        List<byte[]> pages = new ArrayList<>(frames.size());
        for (Frame frame : frames) {
            pages.add(frame.page());
        }
        return new Payload.Inline(pages);
    }

    /** Of the pages that are sealed. */
    public long bytes() {
        return bytes;
    }

    private void sealPage() throws IOException {
        if (sink.size() == 0) {
            return;
        }
        byte[] page = encoder.seal(sink);
        bytes += page.length;
        if (bytes > resultLimit) {
            throw ResultLimit.exceeded(resultLimit);
        }
        held.add(new Frame(segment, page));
        if (bytes > inlineLimit) {
            if (overflow == null) {
                overflow = blocks.create(block);
            }
            for (Frame frame : held) {
                overflow.append(frame.segment(), frame.page());
            }
            held.clear();
        }
    }
}

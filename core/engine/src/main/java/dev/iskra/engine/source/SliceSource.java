package dev.iskra.engine.source;

import dev.iskra.engine.blocks.Blocks;
import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import dev.iskra.protocol.BlockRef;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A collection of the driver's, with a segment for each slice: in the stage's code while small, else in a blob. */
public final class SliceSource implements Source {
    private static final long serialVersionUID = 1;
    private static final int INLINE_LIMIT_BYTES = 256 << 10;

    private final int slices;
    private final int blob;

    /** By slice, its pages; null if they are in the blob. */
    private final byte @Nullable [][][] pages;

    private SliceSource(int slices, int blob, byte @Nullable [][][] pages) {
        this.slices = slices;
        this.blob = blob;
        this.pages = pages;
    }

    public static SliceSource of(@Nullable Object[] records, int slices, Encoder encoder, Blocks blocks, int blob)
            throws IOException {
        RecordWriter writer = new RecordWriter(encoder, blocks, BlockRef.blob(blob), INLINE_LIMIT_BYTES);
        int next = 0;
        for (int slice = 1; slice <= slices; slice++) {
            for (long end = (long) slice * records.length / slices; next < end; next++) {
                writer.write(records[next]);
            }
            writer.endSegment();
        }
        List<Frame> frames = writer.finish();
        if (frames == null) {
            return new SliceSource(slices, blob, null);
        }
        byte[][][] pages = new byte[slices][][];
        Arrays.fill(pages, new byte[0][]);
        for (Frame frame : frames) {
            byte[][] longer = Arrays.copyOf(pages[frame.segment()], pages[frame.segment()].length + 1);
            longer[longer.length - 1] = frame.page();
            pages[frame.segment()] = longer;
        }
        return new SliceSource(slices, blob, pages);
    }

    public boolean usesBlob() {
        return pages == null;
    }

    @Override
    public int partitionCount() {
        return slices;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws IOException {
        PageSource source = pages == null
                ? task.blocks().read(List.of(BlockRef.blob(blob)), inputs.partition())
                : PageSource.of(Arrays.asList(pages[inputs.partition()]));
        task.closeAtEnd(source);
        return new PageCursor(source, task.newDecoder());
    }
}

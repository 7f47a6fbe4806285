package dev.iskra.engine.shuffle;

import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.blocks.Blocks;
import dev.iskra.engine.blocks.Frame;
import dev.iskra.engine.blocks.PageSink;
import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Encoder;
import dev.iskra.engine.keys.Keys;
import dev.iskra.engine.keys.Partitioning;
import dev.iskra.protocol.BlockRef;
import dev.iskra.protocol.MapOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes one map task's pairs as one block, with a segment for each reducer. For one thread. */
public final class ShuffleWriter {
    /** What the open pages of all reducers may take together, as far as the smallest page allows. */
    private static final int OPEN_BYTES = 8 << 20;

    private static final int MIN_PAGE_BYTES = 4 << 10;
    private static final int MAX_PAGE_BYTES = 128 << 10;

    private final Partitioning partitioning;
    private final boolean byHash;
    private final Encoder encoder;
    private final Blocks blocks;
    private final BlockRef block;
    private final KeyProbe probe;
    private final @Nullable ByteSink[] open;
    private final int pageBytes;
    private final TaskMeter meter;
    private @Nullable PageSink sink;
    private long bytes;
    private long digest;

    public ShuffleWriter(
            Partitioning partitioning,
            Encoder encoder,
            Blocks blocks,
            BlockRef block,
            KeyProbe probe,
            TaskMeter meter) {
        this.meter = meter;
        this.partitioning = partitioning;
        this.encoder = encoder;
        this.blocks = blocks;
        this.block = block;
        this.probe = probe;
        byHash = partitioning.placesByHash();
        open = new ByteSink[partitioning.numPartitions()];
        pageBytes = Math.max(MIN_PAGE_BYTES, Math.min(MAX_PAGE_BYTES, OPEN_BYTES / Math.max(1, open.length)));
    }

    public void write(@Nullable Object key, @Nullable Object value) throws IOException {
        int reducer = byHash ? Keys.partitionOf(Keys.hash(key), open.length) : partitioning.getPartition(key);
        ByteSink page = reducer >= 0 && reducer < open.length ? open[reducer] : null;
        if (page == null) {
            page = firstPage(reducer);
        }
        encoder.write(page, key);
        encoder.write(page, value);
        meter.shuffleWriteRecords++;
        if (probe.wantsMore()) {
            probe.offer(key);
        }
        if (page.size() >= pageBytes) {
            seal(reducer, page);
        }
    }

    public MapOutput finish() throws IOException {
        for (int reducer = 0; reducer < open.length; reducer++) {
            ByteSink page = open[reducer];
            if (page != null && page.size() > 0) {
                seal(reducer, page);
            }
        }
        if (sink != null) {
            long start = System.nanoTime();
            sink.finish();
            meter.shuffleWriteNanos += System.nanoTime() - start;
        }
        return new MapOutput(sink == null ? null : block, bytes, digest, probe.finish());
    }

    private ByteSink firstPage(int reducer) {
        if (reducer < 0 || reducer >= open.length) {
            throw new IllegalArgumentException(
                    partitioning.getClass().getName() + " placed a key in partition " + reducer + " of " + open.length);
        }
        ByteSink page = new ByteSink();
        open[reducer] = page;
        return page;
    }

    private void seal(int reducer, ByteSink page) throws IOException {
        long start = System.nanoTime();
        byte[] sealed = encoder.seal(page);
        bytes += sealed.length;
        digest = (digest + reducer) * 0x9E3779B97F4A7C15L + Frame.checksum(sealed);
        if (sink == null) {
            sink = blocks.create(block);
        }
        sink.append(reducer, sealed);
        meter.shuffleWriteBytes += sealed.length;
        meter.shuffleWriteNanos += System.nanoTime() - start;
    }
}

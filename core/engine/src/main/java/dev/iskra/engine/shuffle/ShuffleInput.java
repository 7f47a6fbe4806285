package dev.iskra.engine.shuffle;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.HeldPages;
import dev.iskra.engine.codec.Page;
import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.keys.Keys;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One reducer's pairs, in map order. Values stay encoded until they are asked for, where they cost the GC nothing. */
public final class ShuffleInput implements KeyedInput {
    private final PageSource source;
    private final Decoder decoder;
    private final Decoder heldDecoder;
    private final TaskMeter meter;
    private final int partition;
    private final int hashPartitions;

    private final HeldPages heldPages = new HeldPages();

    private @Nullable Page page;
    private @Nullable Page unheldPage;
    private boolean sawGraphKey;
    private @Nullable Object key;

    private boolean atValue;

    /** {@code hashPartitions} is the number of partitions if keys were placed by hash, else zero. */
    public ShuffleInput(
            PageSource source,
            Decoder decoder,
            Decoder heldDecoder,
            int partition,
            int hashPartitions,
            TaskMeter meter) {
        this.meter = meter;
        this.source = source;
        this.decoder = decoder;
        this.heldDecoder = heldDecoder;
        this.partition = partition;
        this.hashPartitions = hashPartitions;
    }

    @Override
    public boolean advance() throws IOException, ClassNotFoundException {
        if (atValue) {
            decoder.skip();
        }
        atValue = decoder.hasMore() || nextPage();
        if (atValue) {
            meter.shuffleReadRecords++;
            int graphs = decoder.graphsRead();
            int start = decoder.position();
            key = decoder.read();

            if (decoder.graphsRead() != graphs) {
                if (!sawGraphKey) {
                    // A probe has no room for a large key.
                    sawGraphKey = true;
                    heldDecoder.seek(requireNonNull(page), start);
                    KeyProbe.checkCopy(key, heldDecoder.read());
                }
                KeyProbe.checkPlacement(key, Keys.hash(key), hashPartitions, partition);
            }
        }
        return atValue;
    }

    @Override
    public @Nullable Object key() {
        return key;
    }

    @Override
    public @Nullable Object value() throws IOException, ClassNotFoundException {
        atValue = false;
        return decoder.read();
    }

    @Override
    public @Nullable Object ownKey() {
        return key;
    }

    @Override
    public @Nullable Object ownValue() throws IOException, ClassNotFoundException {
        return value();
    }

    @Override
    public long hold() {
        if (unheldPage != null) {
            heldPages.add(unheldPage);
            unheldPage = null;
        }
        return heldPages.handle(decoder.position());
    }

    @Override
    public @Nullable Object held(long handle) throws IOException, ClassNotFoundException {
        heldPages.seek(heldDecoder, handle);
        return heldDecoder.read();
    }

    @Override
    public void prefetch(long[] handles, int from, int to) {
        heldPages.prefetch(handles, from, to);
    }

    @Override
    public void writeValue(PageWriter target) throws IOException, ClassNotFoundException {
        atValue = false;
        target.copy(decoder, 1);
    }

    @Override
    public void writeHeld(long handle, PageWriter target) throws IOException, ClassNotFoundException {
        heldPages.seek(heldDecoder, handle);
        target.copy(heldDecoder, 1);
    }

    @Override
    public long heldBytes() {
        return heldPages.bytes();
    }

    @Override
    public void forgetHeld() {
        heldPages.keepLast();
    }

    private boolean nextPage() throws IOException, ClassNotFoundException {
        byte[] sealed = source.next();
        if (sealed == null) {
            return false;
        }
        page = decoder.parse(sealed);
        unheldPage = page;
        decoder.seek(page, 0);
        return true;
    }
}

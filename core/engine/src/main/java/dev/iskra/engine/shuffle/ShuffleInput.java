package dev.iskra.engine.shuffle;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.HeldPages;
import dev.iskra.engine.codec.Page;
import dev.iskra.engine.keys.Keys;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** One reducer's pairs, in map order. Values stay encoded until they are asked for, where they cost the GC nothing. */
public final class ShuffleInput implements KeyedInput {
    private final PageSource source;
    private final Decoder decoder;
    private final Decoder heldDecoder;
    private final int partition;
    private final int hashPartitions;
    private final Deque<byte[]> ahead = new ArrayDeque<>();
    private final HeldPages heldPages = new HeldPages();
    private long bytesAhead;
    private @Nullable Page unheldPage;
    private @Nullable Object key;

    private boolean atValue;

    /** {@code hashPartitions} is the number of partitions if keys were placed by hash, else zero. */
    public ShuffleInput(PageSource source, Decoder decoder, Decoder heldDecoder, int partition, int hashPartitions) {
        this.source = source;
        this.decoder = decoder;
        this.heldDecoder = heldDecoder;
        this.partition = partition;
        this.hashPartitions = hashPartitions;
    }

    /** Reads both ahead, in step, until one ends; so neither is held in memory beyond the size of the smaller. */
    public boolean isSmallerThan(ShuffleInput other) throws IOException {
        while (true) {
            ShuffleInput behind = bytesAhead < other.bytesAhead ? this : other;
            byte[] page = behind.source.next();
            if (page == null) {
                return behind == this;
            }
            behind.ahead.add(page);
            behind.bytesAhead += page.length;
        }
    }

    @Override
    public boolean advance() throws IOException, ClassNotFoundException {
        if (atValue) {
            decoder.skip();
        }
        atValue = decoder.hasMore() || nextPage();
        if (atValue) {
            int graphs = decoder.graphsRead();
            key = decoder.read();

            if (decoder.graphsRead() != graphs) {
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

    /** After this, no handle from before is valid. */
    public void forgetHeld() {
        heldPages.keepLast();
    }

    private boolean nextPage() throws IOException, ClassNotFoundException {
        byte[] sealed = ahead.isEmpty() ? source.next() : ahead.remove();
        if (sealed == null) {
            return false;
        }
        unheldPage = decoder.parse(sealed);
        decoder.seek(unheldPage, 0);
        return true;
    }
}

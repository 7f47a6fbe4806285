package dev.iskra.engine.shuffle;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Page;
import dev.iskra.engine.keys.Keys;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reducer's pairs, in map order. Values stay encoded until they are asked for, where they cost the GC nothing. */
public final class ShuffleInput implements KeyedInput {
    private final PageSource source;
    private final Decoder decoder;
    private final Decoder heldDecoder;
    private final int partition;
    private final int hashPartitions;
    private final Deque<byte[]> prefetched = new ArrayDeque<>();
    private final List<Page> heldPages = new ArrayList<>();
    private long prefetchedBytes;
    private @Nullable Page unheldPage;
    private @Nullable Object key;
    private int hash;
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
            ShuffleInput behind = prefetchedBytes < other.prefetchedBytes ? this : other;
            byte[] page = behind.source.next();
            if (page == null) {
                return behind == this;
            }
            behind.prefetched.add(page);
            behind.prefetchedBytes += page.length;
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
            hash = Keys.hash(key);
            if (decoder.graphsRead() != graphs) {
                KeyProbe.checkPlacement(key, hash, hashPartitions, partition);
            }
        }
        return atValue;
    }

    @Override
    public @Nullable Object key() {
        return key;
    }

    @Override
    public int hash() {
        return hash;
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
        return ((long) (heldPages.size() - 1) << 32) | decoder.position();
    }

    @Override
    public @Nullable Object held(long handle) throws IOException, ClassNotFoundException {
        heldDecoder.seek(heldPages.get((int) (handle >>> 32)), (int) handle);
        return heldDecoder.read();
    }

    private boolean nextPage() throws IOException, ClassNotFoundException {
        byte[] sealed = prefetched.isEmpty() ? source.next() : prefetched.remove();
        if (sealed == null) {
            return false;
        }
        unheldPage = decoder.parse(sealed);
        decoder.seek(unheldPage, 0);
        return true;
    }
}

package dev.iskra.engine.spill;

import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.HeldPages;
import dev.iskra.engine.codec.KeyPrefix;
import dev.iskra.engine.codec.Page;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.RadixSort;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Records that stay in their pages while they are sorted by their first values. Only their handles move. */
final class SortBuffer {
    /** Ties beyond this many pieces of a string are left to comparisons, which bounds the recursion. */
    private static final int MAX_PIECES = 64;

    private static final int PREFETCHED = 32;

    // A handle with room to grow, and what each way of sorting adds to it.
    private static final int BYTES_BY_PREFIX = 40;
    private static final int BYTES_BY_COMPARING = 72;
    private static final int MAX_RECORDS = 1 << 29;

    private final int width;
    private final KeyOrder order;
    private final Decoder decoder;
    private final HeldPages pages = new HeldPages();
    private long[] handles = new long[64];
    private int count;
    private long keyBytes;

    /** Fits all keys; null if none does. */
    private @Nullable KeyPrefix prefixKind;

    private record Keyed(@Nullable Object key, long handle) {}

    SortBuffer(int width, KeyOrder order, Decoder decoder) {
        this.width = width;
        this.order = order;
        this.decoder = decoder;
    }

    /** Returns the number of records in the page. */
    int add(byte[] sealed) throws ClassNotFoundException {
        int before = count;
        Page page = decoder.parse(sealed);
        pages.add(page);
        for (decoder.seek(page, 0); decoder.hasMore(); count++) {
            if (count == handles.length) {
                handles = Arrays.copyOf(handles, 2 * count);
            }
            int start = decoder.position();
            handles[count] = pages.handle(start);
            KeyPrefix kind = KeyPrefix.of(page.bytes(), start);
            if (kind != prefixKind) {
                prefixKind = count == 0 ? kind : prefixKind == null ? null : prefixKind.with(kind);
            }
            decoder.skip();
            keyBytes += decoder.position() - start;
            for (int i = 1; i < width; i++) {
                decoder.skip();
            }
        }
        return count - before;
    }

    boolean isEmpty() {
        return count == 0;
    }

    boolean isFull() {
        return count >= MAX_RECORDS;
    }

    /** The kind of prefix that sorts these keys, if any does. */
    @Nullable
    KeyPrefix prefixKind() {
        return order.isNatural() ? prefixKind : null;
    }

    /** What it takes at its peak, while it sorts. */
    long bytes() {
        return pages.bytes()
                + (prefixKind() != null
                        ? (long) BYTES_BY_PREFIX * count
                        : (long) BYTES_BY_COMPARING * count + 3 * keyBytes);
    }

    /** Equal keys stay in the order of their arrival. {@code onEnd} runs when the pages have been let go. */
    SortedRecords sorted(Workspace workspace, Runnable onEnd) throws IOException, ClassNotFoundException {
        KeyPrefix kind = prefixKind();
        if (kind != null) {
            long[] prefixes = new long[count];
            new ByPrefix(kind, prefixes, new RadixSort(prefixes, handles, count)).sort(0, count, 0);
        } else {
            sortByComparing(0, count);
        }
        return new SortedRecords() {
            private int next;

            @Override
            public @Nullable Decoder next() throws InterruptedException {
                if (next == count) {
                    pages.clear();
                    handles = new long[0];
                    onEnd.run();
                    return null;
                }
                if (next % PREFETCHED == 0) {
                    workspace.checkAlive();
                    pages.prefetch(handles, next, Math.min(count, next + PREFETCHED));
                }
                pages.seek(decoder, handles[next++]);
                return decoder;
            }
        };
    }

    private void sortByComparing(int from, int to) throws IOException, ClassNotFoundException {
        Keyed[] keyed = new Keyed[to - from];
        for (int i = from; i < to; i++) {
            pages.seek(decoder, handles[i]);
            keyed[i - from] = new Keyed(decoder.read(), handles[i]);
        }
        Arrays.sort(keyed, (left, right) -> order.compare(left.key(), right.key()));
        for (int i = from; i < to; i++) {
            handles[i] = keyed[i - from].handle();
        }
    }

    /** Sorts by one piece of each key, and each run of ties by the next piece. */
    private final class ByPrefix {
        private final KeyPrefix kind;
        private final long[] prefixes;
        private final RadixSort radixSort;
        private final long flip;

        ByPrefix(KeyPrefix kind, long[] prefixes, RadixSort radixSort) {
            this.kind = kind;
            this.prefixes = prefixes;
            this.radixSort = radixSort;
            flip = order.isAscending() ? 0 : -1;
        }

        void sort(int from, int to, int piece) throws IOException, ClassNotFoundException {
            if (piece == MAX_PIECES) {
                sortByComparing(from, to);
                return;
            }
            for (int i = from; i < to; i++) {
                byte[] bytes = pages.page(handles[i]).bytes();
                prefixes[i] = kind.read(bytes, HeldPages.offset(handles[i]), piece) ^ flip;
            }
            radixSort.sort(from, to);
            for (int start = from; start < to; ) {
                int end = start + 1;
                while (end < to && prefixes[end] == prefixes[start]) {
                    end++;
                }
                if (end - start > 1 && kind.continuesAfter(prefixes[start] ^ flip)) {
                    sort(start, end, piece + 1);
                }
                start = end;
            }
        }
    }
}

package dev.iskra.engine.operator;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.HeldPages;
import dev.iskra.engine.codec.KeyPrefix;
import dev.iskra.engine.codec.Page;
import dev.iskra.engine.keys.KeyOrder;
import dev.iskra.engine.keys.RadixSort;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Pairs that stay in their pages while they are sorted. Only their handles move. */
final class EncodedPairs {
    /** Ties beyond this many pieces of a string are left to comparisons, which bounds the recursion. */
    private static final int MAX_PIECES = 64;

    private static final int PREFETCHED = 32;

    private final Decoder decoder;
    private final HeldPages pages = new HeldPages();
    private long[] handles = new long[64];
    private int count;

    /** Fits all keys; null if none does. */
    private @Nullable KeyPrefix prefixKind;

    private record Keyed(@Nullable Object key, long handle) {}

    EncodedPairs(PageSource source, Decoder decoder) throws IOException, ClassNotFoundException {
        this.decoder = decoder;
        for (byte[] sealed = source.next(); sealed != null; sealed = source.next()) {
            index(decoder.parse(sealed));
        }
    }

    int count() {
        return count;
    }

    Object decode(int number) throws IOException, ClassNotFoundException {
        if (number % PREFETCHED == 0) {
            pages.prefetch(handles, number, Math.min(count, number + PREFETCHED));
        }
        pages.seek(decoder, handles[number]);
        return new Tuple2<@Nullable Object, @Nullable Object>(decoder.read(), decoder.read());
    }

    void sort(KeyOrder order) throws IOException, ClassNotFoundException {
        if (prefixKind != null && order.isNatural()) {
            long[] prefixes = new long[count];
            new ByPrefix(prefixKind, order, prefixes, new RadixSort(prefixes, handles, count)).sort(0, count, 0);
        } else {
            sortByComparing(0, count, order);
        }
    }

    private void index(Page page) {

        pages.add(page);
        for (decoder.seek(page, 0); decoder.hasMore(); count++) {
            if (count == handles.length) {
                handles = Arrays.copyOf(handles, Math.multiplyExact(2, count));
            }
            handles[count] = pages.handle(decoder.position());
            KeyPrefix kind = KeyPrefix.of(page.bytes(), decoder.position());
            if (kind != prefixKind) {
                prefixKind = count == 0 ? kind : prefixKind == null ? null : prefixKind.with(kind);
            }
            decoder.skip();
            decoder.skip();
        }
    }

    private void sortByComparing(int from, int to, KeyOrder order) throws IOException, ClassNotFoundException {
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
        private final KeyOrder order;
        private final long[] prefixes;
        private final RadixSort radixSort;
        private final long flip;

        ByPrefix(KeyPrefix kind, KeyOrder order, long[] prefixes, RadixSort radixSort) {
            this.kind = kind;
            this.order = order;
            this.prefixes = prefixes;
            this.radixSort = radixSort;
            flip = order.isAscending() ? 0 : -1;
        }

        void sort(int from, int to, int piece) throws IOException, ClassNotFoundException {
            if (piece == MAX_PIECES) {
                sortByComparing(from, to, order);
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

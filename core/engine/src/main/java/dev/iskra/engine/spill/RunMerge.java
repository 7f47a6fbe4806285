package dev.iskra.engine.spill;

import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.KeyPrefix;
import dev.iskra.engine.codec.Page;
import dev.iskra.engine.keys.KeyOrder;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Merges sorted runs, holding one page of each. Of equal keys, the earlier run's comes first. */
final class RunMerge implements SortedRecords {
    private final int width;
    private final KeyOrder order;
    private final @Nullable KeyPrefix prefixKind;
    private final long flip;
    private final Workspace workspace;
    private final Decoder decoder;
    private final Closeable onEnd;

    /** A binary heap of the runs that have a record left. */
    private final Head[] heap;

    private int size;
    private boolean started;

    /** {@code prefixKind} fits the keys of all runs, or is null. */
    RunMerge(
            List<PageSource> runs,
            int width,
            KeyOrder order,
            @Nullable KeyPrefix prefixKind,
            Decoder decoder,
            Workspace workspace,
            Closeable onEnd)
            throws Exception {
        this.width = width;
        this.order = order;
        this.prefixKind = prefixKind;
        this.workspace = workspace;
        this.onEnd = onEnd;
        flip = order.isAscending() ? 0 : -1;
        this.decoder = decoder;
        heap = new Head[runs.size()];
        for (PageSource run : runs) {
            Head head = new Head(size, run);
            if (head.nextPage()) {
                heap[size++] = head;
            }
        }
        for (int at = size / 2 - 1; at >= 0; at--) {
            siftDown(at);
        }
    }

    @Override
    public @Nullable Decoder next() throws Exception {
        if (started && size > 0) {
            if (!heap[0].nextRecord()) {
                heap[0] = heap[--size];
            }
            siftDown(0);
        }
        started = true;
        if (size == 0) {
            onEnd.close();
            return null;
        }
        decoder.seek(heap[0].page, heap[0].offset);
        return decoder;
    }

    private void siftDown(int from) throws IOException, ClassNotFoundException {
        Head moving = heap[from];
        int at = from;
        for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && heap[child + 1].precedes(heap[child])) {
                child++;
            }
            if (!heap[child].precedes(moving)) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = moving;
    }

    /** One run's first record that has not left yet. */
    private final class Head {
        private final int index;
        private final PageSource run;
        private Page page = Page.EMPTY;
        private int offset;
        private long prefix;
        private @Nullable Object key;
        private boolean keyDecoded;

        Head(int index, PageSource run) {
            this.index = index;
            this.run = run;
        }

        boolean nextRecord() throws Exception {
            decoder.seek(page, offset);
            for (int i = 0; i < width; i++) {
                decoder.skip();
            }
            if (!decoder.hasMore()) {
                return nextPage();
            }
            moveTo(decoder.position());
            return true;
        }

        boolean nextPage() throws Exception {
            workspace.checkAlive();
            byte[] sealed = run.next();
            page = sealed == null ? Page.EMPTY : decoder.parse(sealed);
            if (sealed != null) {
                moveTo(0);
            }
            return sealed != null;
        }

        boolean precedes(Head other) throws IOException, ClassNotFoundException {
            if (prefix != other.prefix) {
                return Long.compareUnsigned(prefix, other.prefix) < 0;
            }
            int sign = prefixKind != null && !prefixKind.continuesAfter(prefix ^ flip)
                    ? 0
                    : order.compare(key(), other.key());
            return sign != 0 ? sign < 0 : index < other.index;
        }

        private void moveTo(int start) {
            offset = start;
            keyDecoded = false;
            prefix = prefixKind == null ? 0 : prefixKind.read(page.bytes(), start, 0) ^ flip;
        }

        private @Nullable Object key() throws IOException, ClassNotFoundException {
            if (!keyDecoded) {
                decoder.seek(page, offset);
                key = decoder.read();
                keyDecoded = true;
            }
            return key;
        }
    }
}

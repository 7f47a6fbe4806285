package dev.iskra.engine.codec;

import java.util.Arrays;

/** Pages whose values are known by handles: a page's index and an offset, in one long. */
public final class HeldPages {
    private static final int CACHE_LINE_BYTES = 64;

    private Page[] pages = new Page[16];
    private int count;
    private long bytes;

    /** Keeps the JIT from dropping the loads that prefetch. */
    @SuppressWarnings("UnusedVariable")
    private int prefetched;

    public void add(Page page) {
        if (count == pages.length) {
            pages = Arrays.copyOf(pages, 2 * count);
        }
        pages[count++] = page;
        bytes += page.bytes().length;
    }

    public long bytes() {
        return bytes;
    }

    public void clear() {
        pages = new Page[16];
        count = 0;
        bytes = 0;
    }

    /** Lets go of all but the last page, and so of every handle. */
    public void keepLast() {
        if (count > 1) {
            pages[0] = pages[count - 1];
            Arrays.fill(pages, 1, count, null);
            count = 1;
            bytes = pages[0].bytes().length;
        }
    }

    /** The handle of an offset in the page that was added last. */
    public long handle(int offset) {
        return ((long) (count - 1) << 32) | offset;
    }

    public static int offset(long handle) {
        return (int) handle;
    }

    public Page page(long handle) {
        return pages[(int) (handle >>> 32)];
    }

    public void seek(Decoder decoder, long handle) {
        decoder.seek(page(handle), offset(handle));
    }

    /** Touches the values in one tight loop, so that their cache misses overlap instead of queueing. */
    public void prefetch(long[] handles, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            byte[] page = page(handles[i]).bytes();
            int offset = offset(handles[i]);
            sum += page[offset] + page[Math.min(page.length - 1, offset + CACHE_LINE_BYTES)];
        }
        prefetched = sum;
    }
}

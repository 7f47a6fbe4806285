package dev.iskra.engine.codec;

import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.util.Arrays;

/** The page that is being filled. */
public final class ByteSink {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 16;

    byte[] bytes = new byte[64];
    int size;

    public int size() {
        return size;
    }

    /** Makes room and returns where it starts. It may replace {@link #bytes}, so read that afterwards. */
    int claim(int count) {
        int start = size;
        if (count > bytes.length - start) {
            grow(count);
        }
        size = start + count;
        return start;
    }

    void putTag(int tag) {
        int at = claim(1);
        bytes[at] = (byte) tag;
    }

    void putTaggedInt(int tag, int value) {
        int at = claim(5);
        bytes[at] = (byte) tag;
        Bytes.putInt(bytes, at + 1, value);
    }

    void putTaggedLong(int tag, long value) {
        int at = claim(9);
        bytes[at] = (byte) tag;
        Bytes.putLong(bytes, at + 1, value);
    }

    /** Writes a tag and a length, and claims that many bytes. */
    int claimSized(int tag, long length) {
        if (length > MAX_BYTES) {
            throw tooLarge(length);
        }
        putTaggedInt(tag, (int) length);
        return claim((int) length);
    }

    void putSized(int tag, byte[] source, int length) {
        int at = claimSized(tag, length);
        System.arraycopy(source, 0, bytes, at, length);
    }

    private void grow(int count) {
        long needed = (long) size + count;
        if (needed > MAX_BYTES) {
            throw tooLarge(needed);
        }
        bytes = Arrays.copyOf(bytes, (int) Math.min(MAX_BYTES, Math.max(needed, 2L * bytes.length)));
    }

    private static IskraException tooLarge(long bytes) {
        return new IskraException(
                ErrorCode.UNSUPPORTED,
                "One record takes " + bytes + " bytes when encoded; the limit is 2 GB.",
                "Split it into several records.");
    }
}

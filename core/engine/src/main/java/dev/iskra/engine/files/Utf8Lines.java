package dev.iskra.engine.files;

import dev.iskra.engine.codec.Bytes;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Finds line ends eight bytes at a time. A line of ASCII, as most are, becomes a string by one copy. */
final class Utf8Lines implements Lines {
    private static final int BUFFER_BYTES = 64 << 10;

    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private final InputStream stream;
    private final FileRange range;
    private final TextFormat format;

    /** Has a line feed at {@link #limit} and room for a word after it, so that a scan needs no other bound. */
    private byte[] buffer;

    private long bufferOffset;
    private int position;
    private int limit;
    private boolean started;
    private boolean drained;

    /** Set by {@link #findLine}. */
    private int lineStart;

    private int lineEnd;
    private boolean ascii;

    Utf8Lines(InputStream stream, FileRange range, TextFormat format) {
        this.stream = stream;
        this.range = range;
        this.format = format;
        bufferOffset = range.start;
        buffer = new byte[(int) Math.min(BUFFER_BYTES - 256, range.end - range.start) + 256 + Long.BYTES];
    }

    @Override
    public @Nullable String next() throws IOException {
        if (!started) {
            start();
        }
        if (bufferOffset + position > range.end || !findLine()) {
            return null;
        }
        return ascii
                ? Bytes.latin1(buffer, lineStart, lineEnd - lineStart)
                : format.decode(buffer, lineStart, lineEnd - lineStart, range.path, bufferOffset + lineStart);
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    private void start() throws IOException {
        started = true;
        refill();
        if (range.start > 0) {
            findLine(); // It belongs to the range before.
        } else if (limit >= 3 && (Bytes.getLong(buffer, 0) & 0xFFFFFF) == 0xBFBBEF) {
            position = 3;
            // The first line still counts as starting at zero, however small the range.
            bufferOffset = range.end < 3 ? range.end - 3 : 0;
        }
    }

    private boolean findLine() throws IOException {
        while (true) {
            int end = scan();
            // One more byte must be at hand, to see whether a line feed follows a carriage return.
            if (end + 1 < limit || drained) {
                if (position == limit) {
                    return false;
                }
                lineStart = position;
                lineEnd = end;
                boolean crlf = buffer[end] == '\r' && buffer[end + 1] == '\n';
                position = Math.min(limit, end + (crlf ? 2 : 1));
                return true;
            }
            refill();
        }
    }

    private int scan() {
        byte[] bytes = buffer;
        long seen = 0;
        for (int at = position; ; at += Long.BYTES) {
            long word = Bytes.getLong(bytes, at);
            long ends = zeroBytes(word ^ (ONES * '\n')) | zeroBytes(word ^ (ONES * '\r'));
            if (ends != 0) {
                ascii = ((seen | (word & (ends - 1) & ~ends)) & HIGH_BITS) == 0;
                return at + (Long.numberOfTrailingZeros(ends) >>> 3);
            }
            seen |= word;
        }
    }

    /** Its lowest set bit is the high bit of the word's first zero byte. */
    private static long zeroBytes(long word) {
        return (word - ONES) & ~word & HIGH_BITS;
    }

    private void refill() throws IOException {
        int kept = limit - position;
        byte[] target = buffer;
        if (kept == buffer.length - Long.BYTES) {
            target = new byte[TextFormat.grown(kept, range.path, bufferOffset + position) + Long.BYTES];
        }
        System.arraycopy(buffer, position, target, 0, kept);
        buffer = target;
        bufferOffset += position;
        position = 0;
        int wanted = buffer.length - Long.BYTES - kept;
        int read = stream.readNBytes(buffer, kept, wanted);
        drained = read < wanted;
        limit = kept + read;
        buffer[limit] = '\n';
    }
}

package dev.iskra.engine.files;

import dev.iskra.engine.codec.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The UTF-8 records between the delimiters of a range. In a run such as three line feeds, a delimiter of two could
 * start at either of two places, and only a reader that came from before the run knows which. So ranges meet only at a
 * delimiter that no earlier one overlaps: the first such that starts at or after their border.
 */
final class DelimitedLines implements Lines {
    private final InputStream stream;
    private final FileRange range;
    private final TextFormat format;
    private final byte[] delimiter;
    private byte[] buffer = new byte[64 << 10];
    private long bufferOffset;
    private int position;
    private int limit;
    private boolean started;
    private boolean ended;

    /** The stream stands at {@link #firstOffset}. */
    DelimitedLines(InputStream stream, FileRange range, TextFormat format, byte[] delimiter) {
        this.stream = stream;
        this.range = range;
        this.format = format;
        this.delimiter = delimiter;
        bufferOffset = firstOffset(range, delimiter);
    }

    static long firstOffset(FileRange range, byte[] delimiter) {
        return Math.max(0, range.start - (delimiter.length - 1));
    }

    @Override
    public @Nullable String next() throws IOException {
        if (!started) {
            start();
        }
        if (ended) {
            return null;
        }
        int end = find();
        if (end < 0 && position == limit) {
            return null;
        }
        int start = position;
        ended = end < 0 || (bufferOffset + end >= range.end && !isOverlapped(end));
        position = end + delimiter.length;
        return format.decode(buffer, start, (end < 0 ? limit : end) - start, range.path, bufferOffset + start);
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    private void start() throws IOException {
        started = true;
        refill();
        if (range.start == 0) {
            position = limit >= 3 && (Bytes.getLong(buffer, 0) & 0xFFFFFF) == 0xBFBBEF ? 3 : 0;
            return;
        }
        position = (int) Math.min(limit, range.start - bufferOffset);
        int found = find();
        while (found >= 0 && isOverlapped(found)) {
            position = found + 1;
            found = find();
        }
        ended = found < 0 || bufferOffset + found >= range.end;
        position = found + delimiter.length;
    }

    /** Where in the buffer the next delimiter starts, or -1. */
    private int find() throws IOException {
        int searched = 0;
        do {
            for (int at = position + searched; at + delimiter.length <= limit; at++, searched++) {
                if (buffer[at] == delimiter[0] && isAt(at)) {
                    return at;
                }
            }
        } while (refill());
        return -1;
    }

    private boolean isAt(int at) {
        return Arrays.equals(buffer, at, at + delimiter.length, delimiter, 0, delimiter.length);
    }

    private boolean isOverlapped(int found) {
        for (int at = Math.max(0, found - delimiter.length + 1); at < found; at++) {
            if (isAt(at)) {
                return true;
            }
        }
        return false;
    }

    /** Keeps enough before the position to tell an overlap. Returns false at the end of the file. */
    private boolean refill() throws IOException {
        int dropped = Math.max(0, position - delimiter.length);
        limit -= dropped;
        position -= dropped;
        bufferOffset += dropped;
        byte[] target =
                limit < buffer.length ? buffer : new byte[TextFormat.grown(limit, range.path, bufferOffset + position)];
        System.arraycopy(buffer, dropped, target, 0, limit);
        buffer = target;
        int read = stream.readNBytes(buffer, limit, buffer.length - limit);
        limit += read;
        return read > 0;
    }
}

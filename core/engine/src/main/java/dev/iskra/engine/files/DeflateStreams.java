package dev.iskra.engine.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.InflaterInputStream;

/** One or more zlib streams in a row, as {@code hadoop fs -getmerge} makes them. The JDK's reader ends after the first. */
final class DeflateStreams extends InflaterInputStream {
    DeflateStreams(InputStream file) {
        super(file);
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int count = super.read(target, offset, length);
        while (count < 0 && startNext()) {
            count = super.read(target, offset, length);
        }
        return count;
    }

    private boolean startNext() throws IOException {
        int left = inf.getRemaining();
        if (left == 0) {
            len = Math.max(0, in.read(buf));
            left = len;
        }
        if (left > 0) {
            inf.reset();
            inf.setInput(buf, len - left, left);
        }
        return left > 0;
    }
}

package dev.iskra.engine.files;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * A gzip file of one or more members, as {@code cat} and bgzip make them. The JDK's reader ends without a word at a
 * member whose header is damaged or cut short, or that its source does not announce as available.
 */
final class GzipMembers extends GZIPInputStream {
    private static final int TRAILER_BYTES = 8;

    private final Counted source;
    private long givenToInflater;

    private GzipMembers(Counted source, int bufferBytes) throws IOException {
        super(source, bufferBytes);
        this.source = source;
    }

    static InputStream over(InputStream file, int bufferBytes) throws IOException {
        return new GzipMembers(new Counted(file), bufferBytes);
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int count = super.read(target, offset, length);
        if (count < 0) {
            long end = givenToInflater - inf.getRemaining() + TRAILER_BYTES;
            if (source.bytes > end || source.read() >= 0) {
                throw new ZipException("It is cut short or corrupt after byte " + end);
            }
        }
        return count;
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        givenToInflater = source.bytes;
    }

    private static final class Counted extends FilterInputStream {
        long bytes;

        Counted(InputStream file) {
            super(file);
        }

        @Override
        public int read() throws IOException {
            int next = in.read();
            bytes += next < 0 ? 0 : 1;
            return next;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            int count = in.read(target, offset, length);
            bytes += Math.max(0, count);
            return count;
        }

        /** Only a read can tell whether another member follows. */
        @Override
        public int available() {
            return 1;
        }
    }
}

package dev.iskra.engine.blocks;

import dev.iskra.protocol.Format;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Pages in a file of their own. Each has a checksum, and a last frame shows that the file is whole. */
public final class PageFiles {
    private static final int BUFFER_BYTES = 64 << 10;
    private static final byte[] MAGIC = {'I', 'S', 'K', 'P'};

    private PageFiles() {}

    /** Closes the stream. A failure to write names the file; one of {@code pages} passes as it is. */
    public static void write(PageSource pages, OutputStream target, String name) throws IOException {
        try (target) {
            OutputStream buffered = new BufferedOutputStream(target, BUFFER_BYTES);
            buffered.write(MAGIC);
            buffered.write(Format.RECORDS.version());
            for (boolean more = true; more; ) {
                byte[] page = pages.next();
                more = page != null;
                try {
                    (page == null ? Frame.END : new Frame(0, page)).write(buffered);
                    if (!more) {
                        buffered.flush();
                    }
                } catch (IOException e) {
                    throw new IOException("Cannot write " + name + ": " + e.getMessage(), e);
                }
            }
        }
    }

    /** {@code bytes} is the file's size, against which a damaged length shows before it is allocated. */
    public static PageSource read(InputStream source, long bytes, String name) {
        return new PageSource() {
            private boolean started;
            private boolean ended;

            @Override
            public byte @Nullable [] next() throws IOException {
                try {
                    if (!started) {
                        readHeader(source);
                    }
                    started = true;
                    Frame frame = ended ? Frame.END : Frame.read(source, 0, (int) Math.min(Integer.MAX_VALUE, bytes));
                    if (frame.isEnd()) {
                        ended = true;
                        close();
                    } else if (frame.page().length == 0) {
                        throw new IOException("A page is all zeros");
                    }
                    return ended ? null : frame.page();
                } catch (IOException e) {
                    throw new IOException("Cannot read " + name + ": " + e, e);
                }
            }

            @Override
            public void close() throws IOException {
                source.close();
            }
        };
    }

    /** Another version is an {@link IOException} too, since in a cached partition it is damage, which a retry mends. */
    private static void readHeader(InputStream source) throws IOException {
        int version = Arrays.equals(source.readNBytes(MAGIC.length), MAGIC) ? source.read() : -1;
        if (version < 1) {
            throw new IOException("It is not a file of Iskra's records");
        }
        if (version != Format.RECORDS.version()) {
            throw new IOException(Format.RECORDS
                    .refusal("It", version, "Read it with that Iskra.")
                    .getMessage());
        }
    }
}

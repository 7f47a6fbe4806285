package dev.iskra.engine.blocks;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/** A page on the wire or in the durable store: its segment, its length, a checksum and its bytes. */
public record Frame(int segment, byte[] page) {
    public static final int HEADER_BYTES = 12;

    /** Follows each block's pages in the answer to a fetch, and the last page of an upload. */
    public static final Frame END = new Frame(-1, new byte[0]);

    public static int checksum(byte[] page) {
        CRC32C crc = new CRC32C();
        crc.update(page);
        return (int) crc.getValue();
    }

    public static Frame read(InputStream source) throws IOException {
        return read(source, 0, Integer.MAX_VALUE);
    }

    /** A reader that knows the length finds a damaged one before it allocates, and a header that is all zeros. */
    public static Frame read(InputStream source, int minLength, int maxLength) throws IOException {
        DataInputStream data = new DataInputStream(source);
        byte[] headerBytes = new byte[HEADER_BYTES];
        data.readFully(headerBytes);
        ByteBuffer header = ByteBuffer.wrap(headerBytes);
        int segment = header.getInt();
        int length = header.getInt();
        if (length < minLength || length > maxLength) {
            throw new IOException("A page claims " + length + " bytes");
        }
        byte[] page = new byte[length];
        data.readFully(page);
        if (header.getInt() != (checksum(page) ^ segment)) {
            throw new IOException("A page does not match its checksum");
        }
        return new Frame(segment, page);
    }

    /** Reads frames up to {@link #END}. */
    public static List<Frame> readAll(InputStream source) throws IOException {
        List<Frame> frames = new ArrayList<>();
        for (Frame frame = read(source); !frame.isEnd(); frame = read(source)) {
            frames.add(frame);
        }
        return frames;
    }

    public static void writeAll(List<Frame> frames, OutputStream target) throws IOException {
        for (Frame frame : frames) {
            frame.write(target);
        }
        END.write(target);
    }

    public boolean isEnd() {
        return segment < 0;
    }

    public void write(OutputStream target) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
        target.write(header.putInt(segment)
                .putInt(page.length)
                .putInt(checksum(page) ^ segment)
                .array());
        target.write(page);
    }
}

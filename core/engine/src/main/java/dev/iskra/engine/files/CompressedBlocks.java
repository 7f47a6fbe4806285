package dev.iskra.engine.files;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4FrameInputStream;
import org.xerial.snappy.Snappy;

/**
 * Hadoop's framing of LZ4 and Snappy: each block is its plain size, then compressed chunks with their sizes. Hadoop's
 * own reader takes a file that is cut short for a shorter one.
 */
public final class CompressedBlocks extends InputStream {
    private static final int LZ4_FRAME_MAGIC = 0x04224D18;
    private static final int MAX_LZ4_RATIO = 255;

    private final DataInputStream source;
    private final Chunks chunks;
    private ByteBuffer plain = ByteBuffer.allocate(0);
    private int leftInBlock;

    private interface Chunks {
        ByteBuffer decompress(byte[] chunk, int maxBytes) throws IOException;
    }

    private CompressedBlocks(InputStream source, Chunks chunks) {
        this.source = new DataInputStream(source);
        this.chunks = chunks;
    }

    /** The lz4 command writes another framing under the same extension, and marks it. */
    public static InputStream lz4(InputStream markable) throws IOException {
        markable.mark(Integer.BYTES);
        int first = new DataInputStream(markable).readInt();
        markable.reset();
        if (first == LZ4_FRAME_MAGIC) {
            return new LZ4FrameInputStream(markable);
        }
        return new CompressedBlocks(markable, (chunk, maxBytes) -> {
            byte[] bytes = new byte[(int) Math.min(maxBytes, (long) MAX_LZ4_RATIO * chunk.length)];
            try {
                return ByteBuffer.wrap(
                        bytes,
                        0,
                        LZ4Factory.fastestInstance().safeDecompressor().decompress(chunk, bytes));
            } catch (LZ4Exception e) {
                throw new IOException("An LZ4 block is corrupt", e);
            }
        });
    }

    public static InputStream snappy(InputStream markable) {
        return new CompressedBlocks(markable, (chunk, maxBytes) -> {
            if (Integer.compareUnsigned(Snappy.uncompressedLength(chunk), maxBytes) > 0) {
                throw new IOException("A Snappy block is corrupt");
            }
            return ByteBuffer.wrap(Snappy.uncompress(chunk));
        });
    }

    @Override
    public int read() throws IOException {
        return fill() ? plain.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length > 0 && !fill()) {
            return -1;
        }
        int count = Math.min(length, plain.remaining());
        plain.get(target, offset, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private boolean fill() throws IOException {
        while (!plain.hasRemaining()) {
            if (leftInBlock > 0) {
                int size = readSize();
                byte[] chunk = source.readNBytes(size);
                if (chunk.length < size) {
                    throw new EOFException("It ends inside a block, or is not in Hadoop's block format");
                }
                plain = chunks.decompress(chunk, leftInBlock);
                leftInBlock -= plain.remaining();
            } else {
                source.mark(1);
                if (source.read() < 0) {
                    return false;
                }
                source.reset();
                leftInBlock = readSize();
            }
        }
        return true;
    }

    private int readSize() throws IOException {
        int size = source.readInt();
        if (size < 0) {
            throw new IOException("It is corrupt, or not in Hadoop's block format");
        }
        return size;
    }
}

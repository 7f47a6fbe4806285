package dev.iskra.engine.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.Arrays;

/** Hadoop only looks for bzip2's blocks, and would read half an archive, or a file that is none, without a word. */
public final class Bzip2Archives {
    private static final byte[] START = {'B', 'Z', 'h'};
    private static final long END_MARK = 0x177245385090L;
    private static final int END_BYTES = 11;

    private Bzip2Archives() {}

    /** For formats that may take the file for something else: a sequence file, too, may be named after its codec. */
    public static void requireWholeIfArchive(String path, FileStores stores) throws IOException {
        try (InputStream start = stores.of(path).open(path, 0)) {
            if (Arrays.equals(start.readNBytes(START.length), START)) {
                requireWhole(path, stores);
            }
        }
    }

    static void requireWhole(String path, FileStores stores) throws IOException {
        FileInfo file = stores.of(path).stat(path);
        try (InputStream end = stores.of(path).open(path, file == null ? 0 : Math.max(0, file.bytes() - END_BYTES))) {
            BigInteger bits = new BigInteger(1, end.readNBytes(END_BYTES));
            // The mark is followed by a checksum, and by up to seven bits that fill the last byte.
            for (int padding = 0; padding < Byte.SIZE; padding++) {
                if ((bits.shiftRight(Integer.SIZE + padding).longValue() & 0xFFFFFFFFFFFFL) == END_MARK) {
                    return;
                }
            }
        }
        throw new EOFException("It is cut short, or is not a bzip2 file");
    }
}

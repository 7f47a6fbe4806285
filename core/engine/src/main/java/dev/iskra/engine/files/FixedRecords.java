package dev.iskra.engine.files;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A range of a file that holds records of one length. */
public final class FixedRecords implements FileRecords {
    private final InputStream stream;
    private final int length;
    private long left;

    public FixedRecords(FileRange range, int length, FileStores stores) throws IOException {
        stream = new BufferedInputStream(stores.openInput(range.path, range.start), 64 << 10);
        this.length = length;
        left = (range.end - range.start) / length;
    }

    @Override
    public @Nullable Object next() throws IOException {
        if (left-- <= 0) {
            return null;
        }
        byte[] record = new byte[length];
        if (stream.readNBytes(record, 0, length) < length) {
            throw new EOFException("It has become shorter since it was listed");
        }
        return record;
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}

package dev.iskra.engine.files;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.LineRecordReader;
import org.jspecify.annotations.Nullable;

/** The lines of a part of a bzip2 file, whose blocks Hadoop can find from any offset. */
final class Bzip2Lines implements Lines {
    private static final long END_MARK = 0x177245385090L;
    private static final int END_BYTES = 11;

    private final LineRecordReader reader;
    private final LongWritable offset = new LongWritable();
    private final Text line = new Text();
    private final FileRange range;
    private final TextFormat format;

    Bzip2Lines(FileRange range, TextFormat format, FileStores stores) throws IOException {
        this.range = range;
        this.format = format;
        requireWhole(range.path, stores);
        FileSplit split = new FileSplit(
                new Path(FileStores.withScheme(range.path)), range.start, range.end - range.start, new String[0]);
        reader = new LineRecordReader(stores.hadoop().newConfiguration(stores.settings()), split);
    }

    /** Hadoop only looks for blocks, and would read half an archive, or a file that is none, without a word. */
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

    @Override
    public @Nullable String next() throws IOException {
        return reader.next(offset, line)
                ? format.decode(line.getBytes(), 0, line.getLength(), range.path, TextFormat.UNKNOWN_OFFSET)
                : null;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}

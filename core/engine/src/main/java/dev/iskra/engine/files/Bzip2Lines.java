package dev.iskra.engine.files;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.LineRecordReader;
import org.jspecify.annotations.Nullable;

/** The lines of a part of a bzip2 file, whose blocks Hadoop can find from any offset. */
final class Bzip2Lines implements Lines {

    private final LineRecordReader reader;
    private final LongWritable offset = new LongWritable();
    private final Text line = new Text();
    private final FileRange range;
    private final TextFormat format;

    Bzip2Lines(FileRange range, TextFormat format, FileStores stores) throws IOException {
        this.range = range;
        this.format = format;
        Bzip2Archives.requireWhole(range.path, stores);
        stores.countInput(range.end - range.start);
        FileSplit split = new FileSplit(
                new Path(FileStores.withScheme(range.path)), range.start, range.end - range.start, new String[0]);
        reader = new LineRecordReader(stores.hadoop().newConfiguration(stores.settings()), split);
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

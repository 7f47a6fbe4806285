package dev.iskra.engine.hadoop;

import dev.iskra.engine.files.FileRecords;
import java.io.EOFException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.lib.input.FileSplit;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A split of a sequence file. Hadoop's record readers take a compressed block that is cut short for the file's end. */
final class SequenceRecords implements FileRecords {
    private static final int SYNC_MARK_BYTES = 20;

    private final SequenceFile.Reader reader;
    private final long start;
    private final long end;
    private boolean started;

    SequenceRecords(FileSplit split, Configuration configuration) throws IOException {
        reader = new SequenceFile.Reader(configuration, SequenceFile.Reader.file(split.getPath()));
        start = split.getStart();
        end = start + split.getLength();
    }

    @Override
    public @Nullable Object next() throws IOException {
        if (!started) {
            started = true;
            if (start > reader.getPosition()) {
                reader.sync(start);
            }
            if (reader.getPosition() >= end) {
                return null;
            }
        }
        long position = reader.getPosition();
        Object key = reader.next((Object) null);
        if (key == null && position < end && reader.getPosition() - position != SYNC_MARK_BYTES) {
            throw new EOFException("It ends inside the block at byte " + position);
        }
        return key == null || (position >= end && reader.syncSeen())
                ? null
                : new Tuple2<>(key, reader.getCurrentValue((Object) null));
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}

package dev.iskra.engine.source;

import dev.iskra.engine.files.FileRange;
import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.FixedRecords;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.TextFormat;
import java.io.IOException;

/** Byte arrays of one length. */
public final class FixedRecordSource extends FileSource {
    private static final long serialVersionUID = 1;

    private final int length;

    public FixedRecordSource(FileRange[][] partitions, HadoopSettings settings, int length) {
        super(partitions, settings);
        this.length = length;
    }

    @Override
    FileRecords open(FileRange range, TextFormat format, FileStores stores) throws IOException {
        return new FixedRecords(range, length, stores);
    }
}

package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import java.io.IOException;

/** Returns the number of partitions in a checkpoint's folder. */
public final class CountCheckpoint extends Errand {
    private static final long serialVersionUID = 1;

    private final String folder;
    private final HadoopSettings settings;

    public CountCheckpoint(String folder, HadoopSettings settings) {
        this.folder = folder;
        this.settings = settings;
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        int parts = 0;
        for (FileInfo file : files.with(settings).of(folder).list(folder)) {
            parts += file.name().startsWith("part-") ? 1 : 0;
        }
        result.write(parts);
    }
}

package dev.iskra.engine.source;

import dev.iskra.engine.files.FileRange;
import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.files.TextFormat;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import java.io.IOException;
import java.util.List;

/** Ranges of files that Iskra reads by itself. */
public abstract class FileSource implements Source {
    private static final long serialVersionUID = 1;

    final FileRange[][] partitions;
    private final HadoopSettings settings;

    FileSource(FileRange[][] partitions, HadoopSettings settings) {
        this.partitions = partitions;
        this.settings = settings;
    }

    abstract FileRecords open(FileRange range, TextFormat format, FileStores stores) throws IOException;

    @Override
    public final int partitionCount() {
        return partitions.length;
    }

    @Override
    public final List<String> hosts(int partition) {
        return partitions[partition][0].hosts;
    }

    @Override
    public final Cursor open(Inputs inputs, Task task) {
        return open(partitions[inputs.partition()], task);
    }

    final FileStores stores(Task task) {
        return task.files().with(settings).countingIn(task.meter());
    }

    final Cursor open(FileRange[] ranges, Task task) {
        TextFormat format = TextFormat.of(task.settings(), settings);
        FileStores stores = stores(task);
        RangeCursor<FileRange> cursor = new RangeCursor<>(ranges, range -> open(range, format, stores), task);
        task.closeAtEnd(cursor);
        return cursor;
    }
}

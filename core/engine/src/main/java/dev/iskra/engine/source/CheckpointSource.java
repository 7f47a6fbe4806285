package dev.iskra.engine.source;

import dev.iskra.engine.blocks.PageFiles;
import dev.iskra.engine.files.FileInfo;
import dev.iskra.engine.files.FileStore;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import java.io.FileNotFoundException;
import java.io.IOException;

/** The records in a checkpoint's folder, a file for each partition. */
public final class CheckpointSource implements Source {
    private static final long serialVersionUID = 1;

    private final String folder;
    private final HadoopSettings settings;
    private final int partitions;

    public CheckpointSource(String folder, HadoopSettings settings, int partitions) {
        this.folder = folder;
        this.settings = settings;
        this.partitions = partitions;
    }

    public static String fileOf(String folder, int partition) {
        String number = Integer.toString(partition);
        return folder + "/part-" + "0".repeat(Math.max(0, 5 - number.length())) + number;
    }

    @Override
    public int partitionCount() {
        return partitions;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws IOException {
        String path = fileOf(folder, inputs.partition());
        FileStore store = task.files().with(settings).of(path);
        FileInfo file = store.stat(path);
        if (file == null) {
            throw new FileNotFoundException(
                    "The checkpoint file " + path
                            + " is not there. On a platform of several machines, checkpoint to a file system that all executors see");
        }
        return PageCursor.over(PageFiles.read(task.meter().counting(store.open(path, 0)), file.bytes(), path), task);
    }
}

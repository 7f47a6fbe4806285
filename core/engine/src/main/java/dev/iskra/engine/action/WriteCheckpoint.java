package dev.iskra.engine.action;

import dev.iskra.engine.blocks.PageFiles;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileStore;
import dev.iskra.engine.files.HadoopSettings;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.source.CheckpointSource;
import dev.iskra.engine.source.EncodedRecords;

/** Writes a partition to its file in a checkpoint's folder. The first attempt to finish wins. */
public final class WriteCheckpoint extends Action {
    private static final long serialVersionUID = 1;

    private final String folder;
    private final HadoopSettings settings;

    public WriteCheckpoint(String folder, HadoopSettings settings) {
        this.folder = folder;
        this.settings = settings;
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        PageSource pages = new EncodedRecords(inputs.records(0), task.newEncoder());
        FileStore store = task.files().with(settings).of(folder);
        String partial = folder + "/.attempt-" + task.attempt();
        String part = CheckpointSource.fileOf(folder, task.partition());
        store.makeFolders(folder);
        try {
            PageFiles.write(pages, store.create(partial), part);
            store.rename(partial, part);
        } finally {
            store.delete(partial);
        }
    }
}

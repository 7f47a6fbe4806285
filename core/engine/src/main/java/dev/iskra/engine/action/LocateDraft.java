package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.datasets.DatasetStore;
import dev.iskra.engine.datasets.Draft;
import dev.iskra.engine.files.FileStores;
import java.io.IOException;

/** Returns the folder that a save to a dataset fills, since only the executors know where the store is. */
public final class LocateDraft extends Errand {
    private static final long serialVersionUID = 1;

    private final String draft;

    public LocateDraft(String draft) {
        this.draft = draft;
    }

    @Override
    protected void run(FileStores files, RecordWriter result) throws IOException {
        DatasetStore store = files.datasets();
        String target = new Draft(store, draft).target();
        store.requireFormat();
        result.write(target);
    }
}

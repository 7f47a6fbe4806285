package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.datasets.Author;
import dev.iskra.engine.datasets.DatasetAddress;
import dev.iskra.engine.datasets.Draft;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import java.io.IOException;

/** Any save, aimed at a {@link Draft} that is published once the save has committed. */
public final class SaveDataset extends Save {
    private static final long serialVersionUID = 1;

    private final Save save;
    private final String name;
    private final String draft;
    private final Author author;

    public SaveDataset(Save save, String name, String draft, Author author) {
        this.save = save;
        this.name = name;
        this.draft = draft;
        this.author = author;
    }

    @Override
    public Save writtenBy(int job, String callSite) {
        return new SaveDataset(
                save, name, draft, new Author(author.application(), author.applicationName(), job, callSite));
    }

    @Override
    public String target() {
        return new DatasetAddress(name, DatasetAddress.LATEST, "").toString();
    }

    @Override
    protected void prepare(FileStores files) throws IOException {
        draftIn(files).open();
        save.prepare(files);
    }

    @Override
    protected void commit(FileStores files, long[] attempts) throws IOException {
        Draft written = draftIn(files);
        if (written.needsSealing()) {
            save.commit(files, attempts);
            written.seal(author);
        }
        written.publish(name);
    }

    @Override
    protected void abort(FileStores files) throws IOException {
        try {
            save.abort(files);
        } finally {
            draftIn(files).discard();
        }
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        try {
            save.run(inputs, task, result);
        } finally {
            Draft written = draftIn(task.files());
            if (!written.isOpen()) {
                written.discard();
            }
        }
    }

    private Draft draftIn(FileStores files) {
        return new Draft(files.datasets(), draft);
    }
}

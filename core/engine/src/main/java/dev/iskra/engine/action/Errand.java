package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import java.io.IOException;

/** Work on files that a driver has a task do, since the driver may not see the files that executors do. */
public abstract class Errand extends Action {
    private static final long serialVersionUID = 1;

    protected abstract void run(FileStores files, RecordWriter result) throws IOException;

    @Override
    protected final void run(Inputs inputs, Task task, RecordWriter result) throws IOException {
        run(task.files(), result);
    }
}

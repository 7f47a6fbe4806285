package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import java.io.IOException;

/** The steps of one save. All but the tasks may be run twice. */
public abstract class Save extends Action {
    private static final long serialVersionUID = 1;

    protected abstract void prepare(FileStores files) throws IOException;

    /** {@code attempts} has what the accepted task of each partition returned. */
    protected abstract void commit(FileStores files, long[] attempts) throws IOException;

    /** Also follows a {@link #prepare} that failed. */
    protected abstract void abort(FileStores files) throws IOException;

    /** Names the output in errors. */
    public abstract String target();

    /** The save to commit, once this job has run its tasks. */
    public Save writtenBy(int job, String callSite) {
        return this;
    }

    /** Declared again, so that one save can run another. */
    @Override
    protected abstract void run(Inputs inputs, Task task, RecordWriter result) throws Exception;

    protected final IOException cannotWrite(Task task, Throwable cause) {
        return new IOException(
                "Cannot write part " + task.partition() + " of " + target() + ": " + cause.getMessage(), cause);
    }
}

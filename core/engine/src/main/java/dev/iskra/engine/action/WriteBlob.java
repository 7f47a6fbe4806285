package dev.iskra.engine.action;

import dev.iskra.engine.blocks.PageSink;
import dev.iskra.engine.blocks.PageSource;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.source.EncodedRecords;
import dev.iskra.protocol.BlockRef;

/** Writes a partition to the durable store, and returns the attempt, which names its block. */
public final class WriteBlob extends Action {
    private static final long serialVersionUID = 1;

    private final int blob;

    public WriteBlob(int blob) {
        this.blob = blob;
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        PageSource pages = new EncodedRecords(inputs.records(0), task.newEncoder());
        PageSink sink = task.blocks().create(BlockRef.blob(blob, task.attempt()));
        for (byte[] page = pages.next(); page != null; page = pages.next()) {
            sink.append(0, page);
        }
        sink.finish();
        result.write(task.attempt());
    }
}

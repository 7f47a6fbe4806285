package dev.iskra.engine.source;

import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import dev.iskra.protocol.BlockRef;
import java.io.IOException;
import java.util.List;

/** Records that tasks have written to the durable store, a block for each partition. */
public final class BlobSource implements Source {
    private static final long serialVersionUID = 1;

    private final int blob;
    private final long[] attempts;

    public BlobSource(int blob, long[] attempts) {
        this.blob = blob;
        this.attempts = attempts;
    }

    @Override
    public int partitionCount() {
        return attempts.length;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws IOException {
        return PageCursor.over(task.blocks().read(List.of(BlockRef.blob(blob, attempts[inputs.partition()])), 0), task);
    }
}

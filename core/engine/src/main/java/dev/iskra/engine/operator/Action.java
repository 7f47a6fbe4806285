package dev.iskra.engine.operator;

import dev.iskra.engine.ResultLimit;
import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Payload;

/** Ends a stage whose tasks return records to the driver. Those are encoded at once, so the driver gets snapshots. */
public abstract class Action implements Terminal {
    private static final long serialVersionUID = 1;

    protected abstract void run(Inputs inputs, Task task, RecordWriter result) throws Exception;

    @Override
    public final Outcome run(Inputs inputs, Task task) throws Exception {
        RecordWriter result =
                new RecordWriter(task.newEncoder(), task.blocks(), task.block(), Payload.INLINE_LIMIT_BYTES);
        result.limitAsResult(ResultLimit.of(task.settings()));
        run(inputs, task, result);
        Payload payload = result.finishAsPayload();
        task.meter().resultBytes = result.bytes();
        return new Outcome.Returned(payload);
    }
}

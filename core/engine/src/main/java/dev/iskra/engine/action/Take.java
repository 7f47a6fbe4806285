package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;

/** Returns a partition's first records, and computes no more than those. */
public final class Take extends Action {
    public static final Take ALL = new Take(Long.MAX_VALUE);
    private static final long serialVersionUID = 1;

    private final long limit;

    public Take(long limit) {
        this.limit = limit;
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        Cursor input = inputs.records(0);
        for (long taken = 0; taken < limit; taken++) {
            Object record = input.next();
            if (record == Cursor.END) {
                return;
            }
            result.write(record);
        }
    }
}

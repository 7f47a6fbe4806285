package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Loops;
import dev.iskra.engine.operator.Task;

/** Returns the number of a partition's records. */
public final class Count extends Action {
    private static final long serialVersionUID = 1;

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        result.write(Loops.count(inputs.records(0), task));
    }
}

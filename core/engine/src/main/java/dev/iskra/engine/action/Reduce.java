package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Loops;
import dev.iskra.engine.operator.Task;
import org.apache.spark.api.java.function.Function2;

/** Returns a partition's records folded into one, or nothing if it is empty. */
public final class Reduce extends Action {
    private static final long serialVersionUID = 1;

    private final Function2<?, ?, ?> merge;

    public Reduce(Function2<?, ?, ?> merge) {
        this.merge = merge;
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        Object folded = Loops.reduce(inputs.records(0), merge, task);
        if (folded != Cursor.END) {
            result.write(folded);
        }
    }
}

package dev.iskra.engine.operator;

import dev.iskra.engine.shuffle.KeyedInput;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A reducer's pairs as they were written, in map order. */
public final class ShuffleRead implements Operator {
    private static final long serialVersionUID = 1;

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        KeyedInput pairs = inputs.pairs(0);
        return () -> pairs.advance()
                ? new Tuple2<@Nullable Object, @Nullable Object>(pairs.key(), pairs.value())
                : Cursor.END;
    }
}

package dev.iskra.engine.sampling;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.shuffle.KeyedInput;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Returns the keys of a partition that take the default fraction, each once. */
public final class UnlistedKeys extends Action {
    private static final long serialVersionUID = 1;

    private final Strata strata;

    public UnlistedKeys(Strata strata) {
        this.strata = strata;
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        Set<@Nullable Object> seen = new HashSet<>();
        for (KeyedInput pairs = inputs.pairs(0); pairs.advance(); ) {
            if (!strata.lists(pairs.key()) && !seen.contains(pairs.key())) {
                seen.add(pairs.ownKey());
                result.write(pairs.key());
            }
        }
    }
}

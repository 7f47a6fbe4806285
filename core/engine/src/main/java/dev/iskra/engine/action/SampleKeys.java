package dev.iskra.engine.action;

import dev.iskra.engine.blocks.RecordWriter;
import dev.iskra.engine.operator.Action;
import dev.iskra.engine.operator.Excerpt;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Loops;
import dev.iskra.engine.operator.Task;
import dev.iskra.engine.shuffle.KeyedInput;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Returns the estimated number of a partition's pairs as a Double, then a sample of their keys. Samples decide only how
 * even a sort's partitions are, so a first try may look at an excerpt of the input instead of computing it all twice.
 * It returns nothing if the excerpt did not serve.
 */
public final class SampleKeys extends Action {
    private static final long serialVersionUID = 1;

    private final int size;
    private final boolean tryExcerpt;

    public SampleKeys(int size, boolean tryExcerpt) {
        this.size = size;
        this.tryExcerpt = tryExcerpt;
    }

    @Override
    protected void run(Inputs inputs, Task task, RecordWriter result) throws Exception {
        List<@Nullable Object> keys = new ArrayList<>();
        Excerpt excerpt = tryExcerpt ? inputs.excerpt(0) : null;
        double pairs;
        if (excerpt == null) {
            pairs = (double) sample(inputs.pairs(0), keys, task);
        } else {
            try {
                pairs = sample(Loops.pairs(excerpt.records(), task), keys, task) / excerpt.fraction();
            } catch (Exception e) {
                // A function that keeps state may not bear the gaps. Any real fault shows again in the full pass.
                return;
            }
            if (keys.size() < size) {
                return;
            }
        }
        result.write(pairs);
        for (Object key : keys) {
            result.write(key);
        }
    }

    private long sample(KeyedInput input, List<@Nullable Object> keys, Task task) throws Exception {
        SplittableRandom random = new SplittableRandom(task.partition());
        long seen = 0;
        while (input.advance()) {
            long slot = seen++ < size ? keys.size() : random.nextLong(seen);
            if (seen <= size) {
                keys.add(input.ownKey());
            } else if (slot < size) {
                keys.set((int) slot, input.ownKey());
            }
        }
        return seen;
    }
}

package dev.iskra.engine.operator;

import dev.iskra.engine.shuffle.KeyedInput;
import dev.iskra.engine.shuffle.ShuffleWriter;
import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;

/** A template of {@link CallSites}. */
final class WriteLoop implements Drain {
    private final KeyedInput input;
    private final Function<@Nullable Object, ?> first;
    private final ShuffleWriter writer;

    WriteLoop(KeyedInput input, Function<@Nullable Object, ?> first, ShuffleWriter writer) {
        this.first = first;
        this.input = input;
        this.writer = writer;
    }

    @Override
    public long run() throws Exception {
        long pairs = 0;
        boolean unchanged = first instanceof Aggregator.Unchanged;
        for (; input.advance(); pairs++) {
            writer.write(input.key(), unchanged ? input.value() : first.call(input.ownValue()));
        }
        return pairs;
    }
}

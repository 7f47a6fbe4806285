package dev.iskra.engine.operator;

import dev.iskra.engine.shuffle.KeyedInput;
import dev.iskra.engine.shuffle.ShuffleWriter;

/** A template of {@link CallSites}. */
final class WriteLoop implements Drain {
    private final KeyedInput input;
    private final ShuffleWriter writer;

    WriteLoop(KeyedInput input, ShuffleWriter writer) {
        this.input = input;
        this.writer = writer;
    }

    @Override
    public long run() throws Exception {
        long pairs = 0;
        for (; input.advance(); pairs++) {
            writer.write(input.key(), input.value());
        }
        return pairs;
    }
}

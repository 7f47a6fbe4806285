package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.shuffle.KeyedInput;
import dev.iskra.engine.shuffle.ShuffleInput;
import org.jspecify.annotations.Nullable;

/**
 * Looks up a shuffled side a batch at a time, and decodes only its values that match. Any other side goes record by
 * record, since reading it ahead would take copies. A template of {@link CallSites}.
 */
final class JoinCursor implements Cursor {
    private final KeyedInput streamed;
    private final @Nullable ShuffleInput shuffled;
    private final Groups built;
    private final boolean builtIsLeft;
    private final Task task;

    // The batch: each pair's key, the handle of its value, and its key's number in the built side.
    private final @Nullable Object[] keys = new Object[KeyTable.BATCH];
    private final long[] handles = new long[KeyTable.BATCH];
    private final int[] numbers = new int[KeyTable.BATCH];
    private int batchSize;
    private int current = -1;
    private boolean ended;

    private @Nullable Object streamedValue;
    private int nextMatch;
    private int endOfMatches;
    private int emitted;

    JoinCursor(KeyedInput streamed, Groups built, boolean builtIsLeft, Task task) {
        this.streamed = streamed;
        this.built = built;
        this.builtIsLeft = builtIsLeft;
        this.task = task;
        shuffled = streamed instanceof ShuffleInput input ? input : null;
    }

    @Override
    public Object next() throws Exception {
        if ((++emitted & 0xFFF) == 0) {
            task.checkAlive();
        }
        while (nextMatch == endOfMatches) {
            if (++current >= batchSize && !nextBatch()) {
                built.release();
                return END;
            }
            int number = numbers[current];
            if (number != KeyTable.ABSENT) {
                streamedValue = shuffled == null ? streamed.value() : shuffled.held(handles[current]);
                nextMatch = built.start(number);
                endOfMatches = built.end(number);
            }
        }
        return Pairs.joined(keys[current], built.sharedValue(nextMatch++), streamedValue, builtIsLeft);
    }

    private boolean nextBatch() throws Exception {
        if (shuffled != null) {
            shuffled.forgetHeld();
        }
        int count = 0;
        for (boolean more = !ended; more; ) {
            ended = !streamed.advance();
            if (ended) {
                break;
            }
            keys[count] = streamed.key();
            handles[count] = shuffled == null ? 0 : shuffled.hold();
            more = built.keys.stage(count++, streamed.key()) && shuffled != null;
        }
        built.findAll(count, numbers);
        batchSize = count;
        current = 0;
        return count > 0;
    }
}

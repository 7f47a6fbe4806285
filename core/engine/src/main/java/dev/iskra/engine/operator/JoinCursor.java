package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.shuffle.KeyedInput;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A template of {@link CallSites}. */
final class JoinCursor implements Cursor {
    private final KeyedInput streamed;
    private final Groups built;
    private final boolean builtIsLeft;
    private final Task task;
    private @Nullable Object streamedValue;
    private int nextMatch;
    private int endOfMatches;
    private int emitted;

    JoinCursor(KeyedInput streamed, Groups built, boolean builtIsLeft, Task task) {
        this.streamed = streamed;
        this.built = built;
        this.builtIsLeft = builtIsLeft;
        this.task = task;
    }

    @Override
    public Object next() throws Exception {
        if ((++emitted & 0xFFF) == 0) {
            task.checkAlive();
        }
        while (nextMatch == endOfMatches) {
            if (!streamed.advance()) {
                return END;
            }
            int number = built.keys.find(streamed.key(), streamed.hash());
            if (number != KeyTable.ABSENT) {
                streamedValue = streamed.value();
                nextMatch = built.start(number);
                endOfMatches = built.start(number + 1);
            }
        }
        Object builtValue = built.sharedValue(nextMatch++);
        Object values = new Tuple2<@Nullable Object, @Nullable Object>(
                builtIsLeft ? builtValue : streamedValue, builtIsLeft ? streamedValue : builtValue);
        return new Tuple2<@Nullable Object, Object>(streamed.key(), values);
    }
}

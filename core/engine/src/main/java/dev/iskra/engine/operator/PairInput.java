package dev.iskra.engine.operator;

import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.shuffle.KeyedInput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Reads a cursor's tuples as pairs. They may be cached, or reused by whoever made them, so what is kept is a copy. A
 * template of {@link CallSites}.
 */
final class PairInput implements KeyedInput {
    private final Cursor input;
    private final Copier copier;
    private final List<@Nullable Object> held = new ArrayList<>();
    private @Nullable Object key;
    private @Nullable Object value;

    PairInput(Cursor input, Copier copier) {
        this.input = input;
        this.copier = copier;
    }

    @Override
    public boolean advance() throws Exception {
        Object record = input.next();
        if (record == Cursor.END) {
            return false;
        }
        Tuple2<?, ?> pair = Pairs.of(record);
        key = pair._1();
        value = pair._2();
        return true;
    }

    @Override
    public @Nullable Object key() {
        return key;
    }

    @Override
    public @Nullable Object value() {
        return value;
    }

    @Override
    public @Nullable Object ownKey() throws Exception {
        return copier.copy(key);
    }

    @Override
    public @Nullable Object ownValue() throws Exception {
        return copier.copy(value);
    }

    @Override
    public long hold() throws Exception {
        held.add(ownValue());
        return held.size() - 1L;
    }

    @Override
    public @Nullable Object held(long handle) {
        return held.get((int) handle);
    }
}

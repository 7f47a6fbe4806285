package dev.iskra.engine.operator;

import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.memory.SampledSize;
import dev.iskra.engine.memory.TaskMemory;
import dev.iskra.engine.shuffle.KeyedInput;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * Reads a cursor's tuples as pairs. They may be cached, or reused by whoever made them, so what is kept is a copy. A
 * template of {@link CallSites}.
 */
final class PairInput implements KeyedInput {
    private final Cursor input;
    private final Copier copier;
    private final TaskMemory memory;
    private @Nullable Object[] held = new Object[0];
    private int heldCount;
    private SampledSize heldSize;
    private @Nullable Object key;
    private @Nullable Object value;

    PairInput(Cursor input, Copier copier, TaskMemory memory) {
        this.memory = memory;
        heldSize = new SampledSize(memory);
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
        if (heldCount == held.length) {
            held = Arrays.copyOf(held, 16 + 2 * heldCount);
        }
        held[heldCount] = ownValue();
        return heldCount++;
    }

    @Override
    public @Nullable Object held(long handle) {
        return held[(int) handle];
    }

    @Override
    public void writeValue(PageWriter target) throws IOException {
        target.write(value);
    }

    @Override
    public void writeHeld(long handle, PageWriter target) throws IOException {
        target.write(held(handle));
    }

    @Override
    public long heldBytes() {
        return heldSize.of(held, heldCount, heldCount);
    }

    @Override
    public void forgetHeld() {
        held = new Object[0];
        heldCount = 0;
        heldSize = new SampledSize(memory);
    }
}

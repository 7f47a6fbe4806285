package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyOrder;

/** Sorts a reducer's pairs. Equal keys stay in the order of their arrival. */
public final class SortByKey implements Operator {
    private static final long serialVersionUID = 1;

    private final KeyOrder order;

    public SortByKey(KeyOrder order) {
        this.order = order;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        EncodedPairs pairs = new EncodedPairs(inputs.pages(0), task.newDecoder());
        pairs.sort(order);
        return new NumberedCursor(pairs.count(), task) {
            @Override
            Object record(int number) throws Exception {
                return pairs.decode(number);
            }
        };
    }
}

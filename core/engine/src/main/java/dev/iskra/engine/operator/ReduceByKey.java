package dev.iskra.engine.operator;

/** Folds each key's values into one. */
public final class ReduceByKey implements Operator {
    private static final long serialVersionUID = 1;

    private final Aggregator aggregator;

    public ReduceByKey(Aggregator aggregator) {
        this.aggregator = aggregator;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        Folded table = new Folded(aggregator, false, task);
        aggregator.open(inputs.pairs(0), task).into(table, Integer.MAX_VALUE);
        return table.pairs();
    }
}

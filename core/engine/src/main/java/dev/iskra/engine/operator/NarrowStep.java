package dev.iskra.engine.operator;

import java.io.Serializable;

/** The steps that apply one user function within a partition. They fuse by pulling from each other. */
public final class NarrowStep implements Operator {
    private static final long serialVersionUID = 1;

    /** Each kind takes the function type that Spark's method of the same name does. */
    public enum Kind {
        MAP,
        MAP_VALUES,
        FILTER,
        FLAT_MAP,
        MAP_PARTITIONS
    }

    private final Kind kind;
    private final Serializable function;

    public NarrowStep(Kind kind, Serializable function) {
        this.kind = kind;
        this.function = function;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        Cursor input = inputs.records(0);
        CallSites sites = task.callSites();
        return switch (kind) {
            case MAP -> sites.create(Cursor.class, MapCursor.class, input, function);
            case MAP_VALUES -> sites.create(Cursor.class, MapValuesCursor.class, input, function);
            case FILTER -> sites.create(Cursor.class, FilterCursor.class, input, function);
            case FLAT_MAP -> sites.create(Cursor.class, FlatMapCursor.class, input, function, task);
            case MAP_PARTITIONS -> {
                // A flatMap over one record, which is the partition's iterator.
                Object[] whole = {Loops.iterator(input, task)};
                yield sites.create(Cursor.class, FlatMapCursor.class, new ArrayCursor(whole, task), function, task);
            }
        };
    }

    @Override
    public boolean isRecordWise() {
        return kind != Kind.MAP_PARTITIONS;
    }

    public boolean applies(Serializable given) {
        return given.equals(function);
    }
}

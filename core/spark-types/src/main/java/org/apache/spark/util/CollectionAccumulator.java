package org.apache.spark.util;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of all that was added: on the driver, in the order of stages and then of partitions. */
public class CollectionAccumulator<T extends @Nullable Object> extends AccumulatorV2<T, List<T>> {
    private static final long serialVersionUID = 1;

    private final ArrayList<T> items = new ArrayList<>();

    @Override
    public synchronized boolean isZero() {
        return items.isEmpty();
    }

    @Override
    public CollectionAccumulator<T> copyAndReset() {
        return new CollectionAccumulator<>();
    }

    @Override
    public CollectionAccumulator<T> copy() {
        CollectionAccumulator<T> copy = new CollectionAccumulator<>();
        copy.setValue(value());
        return copy;
    }

    @Override
    public synchronized void reset() {
        items.clear();
    }

    @Override
    public synchronized void add(T value) {
        items.add(value);
    }

    @Override
    public void merge(AccumulatorV2<T, List<T>> other) {
        sameKind(CollectionAccumulator.class, other);
        List<T> added = other.value();
        synchronized (this) {
            items.addAll(added);
        }
    }

    @Override
    public synchronized List<T> value() {
        return Collections.unmodifiableList(new ArrayList<>(items));
    }

    public synchronized void setValue(List<T> value) {
        items.clear();
        items.addAll(value);
    }
}

package org.apache.spark;

import dev.iskra.driver.Accumulators;
import java.io.Serializable;
import org.apache.spark.util.AccumulatorV2;
import scala.Option;

/** Spark 2's accumulator: tasks add terms of type {@code T}, and the driver reads a value of type {@code R}. */
public class Accumulable<R, T> implements Serializable {
    private static final long serialVersionUID = 1;

    private final Sum<R, T> sum;

    /** False in whatever was deserialized. */
    private transient boolean onDriver;

    public Accumulable(R initialValue, AccumulableParam<R, T> param) {
        this(initialValue, param, Option.empty());
    }

    public Accumulable(R initialValue, AccumulableParam<R, T> param, Option<String> name) {
        sum = new Sum<>(initialValue, param, initialValue);
        onDriver = true;
        Accumulators.register(sum, name.isEmpty() ? null : name.get());
    }

    public long id() {
        return sum.id();
    }

    public Option<String> name() {
        return sum.name();
    }

    public R zero() {
        return sum.param.zero(sum.initialValue);
    }

    public void add(T term) {
        sum.add(term);
    }

    public void merge(R other) {
        sum.value = sum.param.addInPlace(sum.value, other);
    }

    public R value() {
        if (!onDriver) {
            throw new UnsupportedOperationException("A task cannot read an accumulator's value");
        }
        return sum.value;
    }

    /** In a task, what that task has added. */
    public R localValue() {
        return sum.value;
    }

    public void setValue(R value) {
        if (!onDriver) {
            throw new UnsupportedOperationException("A task cannot set an accumulator's value");
        }
        sum.value = value;
    }

    @Override
    public String toString() {
        return String.valueOf(sum.value);
    }

    private static final class Sum<R, T> extends AccumulatorV2<T, R> {
        private static final long serialVersionUID = 1;

        private final R initialValue;
        private final AccumulableParam<R, T> param;
        private R value;

        /** Kept apart, since the value's class need not have an equals. */
        private boolean zero;

        Sum(R initialValue, AccumulableParam<R, T> param, R value) {
            this.initialValue = initialValue;
            this.param = param;
            this.value = value;
        }

        @Override
        public boolean isZero() {
            return zero;
        }

        @Override
        public AccumulatorV2<T, R> copy() {
            return new Sum<>(initialValue, param, value);
        }

        @Override
        public void reset() {
            value = param.zero(initialValue);
            zero = true;
        }

        @Override
        public void add(T term) {
            value = param.addAccumulator(value, term);
            zero = false;
        }

        @Override
        public void merge(AccumulatorV2<T, R> other) {
            value = param.addInPlace(value, other.value());
            zero = false;
        }

        @Override
        public R value() {
            return value;
        }
    }
}

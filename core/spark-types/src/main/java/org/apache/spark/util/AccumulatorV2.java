package org.apache.spark.util;

import java.io.InvalidObjectException;
import java.io.ObjectStreamException;
import java.io.Serializable;
import org.apache.spark.TaskContext;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** A value that tasks add to and the driver reads. Each task adds to an empty copy, which the driver merges. */
@SuppressWarnings("TypeParameterNaming")
public abstract class AccumulatorV2<IN extends @Nullable Object, OUT extends @Nullable Object> implements Serializable {
    private static final long serialVersionUID = 1;
    private static final long UNREGISTERED = -1;

    private long id = UNREGISTERED;
    private @Nullable String name;

    /** False in whatever was deserialized. */
    private transient boolean original = true;

    /** Marks an empty copy on its way to a task. Copies of a task's copy lack it, so that nothing counts twice. */
    private boolean outbound;

    public abstract boolean isZero();

    public abstract AccumulatorV2<IN, OUT> copy();

    public abstract void reset();

    public abstract void add(IN value);

    public abstract void merge(AccumulatorV2<IN, OUT> other);

    public abstract OUT value();

    public AccumulatorV2<IN, OUT> copyAndReset() {
        AccumulatorV2<IN, OUT> copy = copy();
        copy.reset();
        return copy;
    }

    public final boolean isRegistered() {
        return id != UNREGISTERED;
    }

    public final long id() {
        requireRegistered();
        return id;
    }

    public final Option<String> name() {
        requireRegistered();
        return name == null ? Option.empty() : Option.apply(name);
    }

    /** Iskra's own: as {@link #name}, without loading Scala's classes. */
    public final @Nullable String iskraName() {
        return name;
    }

    /** Iskra's own: jobs call {@code SparkContext.register}. */
    public final void iskraRegister(long newId, @Nullable String newName) {
        if (isRegistered()) {
            throw new IllegalStateException("An accumulator cannot be registered twice.");
        }
        id = newId;
        name = newName;
        original = true;
    }

    public final Object writeReplace() throws ObjectStreamException {
        if (!original) {
            return this;
        }
        if (!isRegistered()) {
            throw new InvalidObjectException("An accumulator must be registered before a task can use it. Pass this "
                    + getClass().getName() + " to SparkContext.register.");
        }
        AccumulatorV2<IN, OUT> empty = copyAndReset();
        if (!empty.isZero()) {
            throw new InvalidObjectException(getClass().getName() + ".copyAndReset must return a zero value.");
        }
        empty.id = id;
        empty.name = name;
        empty.original = false;
        empty.outbound = true;
        return empty;
    }

    /** Within a task, a copy of one of its accumulators is that accumulator, so that nothing is added in vain. */
    public Object readResolve() {
        TaskContext task = TaskContext.get();
        if (task == null || !isRegistered()) {
            return this;
        }
        AccumulatorV2<?, ?> own = task.iskraAccumulator(id);
        if (own == null && outbound) {
            outbound = false;
            task.registerAccumulator(this);
        }
        return own != null ? own : this;
    }

    @Override
    public String toString() {
        String type = getClass().getSimpleName();
        return isRegistered()
                ? type + "(id: " + id + ", name: " + name() + ", value: " + value() + ")"
                : "Un-registered Accumulator: " + type;
    }

    /** For {@link #merge}: the other accumulator as this one's kind. */
    final <A> A sameKind(Class<A> kind, AccumulatorV2<IN, OUT> other) {
        if (!kind.isInstance(other)) {
            throw new UnsupportedOperationException("Cannot merge " + getClass().getName() + " with "
                    + other.getClass().getName());
        }
        return kind.cast(other);
    }

    private void requireRegistered() {
        if (!isRegistered()) {
            throw new IllegalStateException("The accumulator is not registered. Pass it to SparkContext.register.");
        }
    }
}

package dev.iskra.driver;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.util.AccumulatorV2;
import org.jspecify.annotations.Nullable;

/** The JVM's registered accumulators, for as long as a job can read them. As on Spark, they outlive a context. */
public final class Accumulators {
    private static final AtomicLong NEXT_ID = new AtomicLong();
    private static final Map<Long, Registered> BY_ID = new ConcurrentHashMap<>();
    private static final ReferenceQueue<AccumulatorV2<?, ?>> UNREACHABLE = new ReferenceQueue<>();

    private static final class Registered extends WeakReference<AccumulatorV2<?, ?>> {
        final long id;

        Registered(AccumulatorV2<?, ?> accumulator) {
            super(accumulator, UNREACHABLE);
            id = accumulator.id();
        }
    }

    private Accumulators() {}

    public static void register(AccumulatorV2<?, ?> accumulator, @Nullable String name) {
        for (Reference<?> gone = UNREACHABLE.poll(); gone != null; gone = UNREACHABLE.poll()) {
            BY_ID.remove(((Registered) gone).id);
        }
        accumulator.iskraRegister(NEXT_ID.getAndIncrement(), name);
        BY_ID.put(accumulator.id(), new Registered(accumulator));
    }

    /** Merges a task's copy into its original. */
    @SuppressWarnings("unchecked") // The copy came from the original.
    static <I, O> void merge(AccumulatorV2<I, O> update) {
        Registered registered = BY_ID.get(update.id());
        AccumulatorV2<I, O> original = registered == null ? null : (AccumulatorV2<I, O>) registered.get();
        if (original != null) {
            original.merge(update);
        }
    }
}
